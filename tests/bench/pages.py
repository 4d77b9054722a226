"""Capturing a tutorial page, beside Chromium's own launch and load of it."""
import os
import pathlib
import statistics
import tempfile

from features import run
from screen import Screen
from viewers import Row

PAGE = pathlib.Path(__file__).parent.parent / "pages" / "textured-cube.html"
RUNS = 9


def rows(_: Screen, program: str) -> list[Row]:
    ours, theirs = [], []
    for _run in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            ours.append(run([program, "capture", str(PAGE), "-o", f"{folder}/page.shaderscope"])[0])
            theirs.append(run(
                ["chromium", "--headless", "--enable-unsafe-swiftshader", f"--user-data-dir={folder}/profile",
                 f"--screenshot={folder}/page.png", *["--no-sandbox"] * (os.geteuid() == 0), PAGE.resolve().as_uri()])[0])
    return [("Capture a tutorial page", statistics.median(ours), statistics.median(theirs), 1.5)]
