"""Capturing a tutorial page, beside Chromium's own launch and load of it."""
import os
import pathlib
import statistics
import subprocess
import tempfile
import time

from screen import Screen

PAGE = pathlib.Path(__file__).parent.parent / "pages" / "textured-cube.html"
RUNS = 9


def milliseconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return (time.perf_counter() - start) * 1000


def rows(_: Screen, program: str) -> list[tuple[str, float, float, float]]:
    ours, theirs = [], []
    for _run in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            ours.append(milliseconds([program, "capture", str(PAGE), "-o", f"{folder}/page.shaderscope"]))
            theirs.append(milliseconds(
                ["chromium", "--headless", "--enable-unsafe-swiftshader", f"--user-data-dir={folder}/profile",
                 f"--screenshot={folder}/page.png", *["--no-sandbox"] * (os.geteuid() == 0), PAGE.resolve().as_uri()]))
    return [("Capture a tutorial page", statistics.median(ours), statistics.median(theirs), 1.5)]
