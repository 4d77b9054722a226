"""Each feature through the command line, on a small input, a middling one, and one of ten times that."""
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import edits
import inputs
from screen import Screen
from viewers import HERE, Row

RUNS = 3
INPUTS = {
    "draws": (inputs.session_of_draws, ".shaderscope", (5, 500, 5000)),
    "draws in a page": (inputs.page_of_draws, ".html", (5, 500, 5000)),
    "vertices": (inputs.model_of_vertices, ".obj", (100, 100_000, 1_000_000)),
    "lines": (inputs.shader_of_lines, ".frag", (20, 1000, 10_000)),
    "lines of a Shadertoy": (inputs.shadertoy_of_lines, ".json", (20, 1000, 10_000)),
}
FEATURES = [
    ("Open and draw", "render -o out.png", ["draws", "vertices", "lines"]),
    ("Import and save", "convert -o out.shaderscope", ["draws", "vertices", "lines of a Shadertoy"]),
    ("Capture", "capture -o out.shaderscope", ["draws in a page"]),
    ("Export a page", "convert -o out.html", ["draws", "vertices"]),
    ("Diagram", "state -o out.svg", ["draws", "vertices"]),
    ("Findings", "check", ["draws", "vertices", "lines"]),
    ("A pixel's history", "pixel --at 400,300", ["draws", "vertices"]),
]


def run(command: list[str], folder: str | None = None) -> tuple[float, float]:
    """Milliseconds, and the peak of resident MiB. GNU time starts it, since a child of Python would begin at Python's size."""
    with tempfile.NamedTemporaryFile("r") as peak:
        began = time.perf_counter()
        subprocess.run(["time", "-f", "%M", "-o", peak.name, *command], cwd=folder, check=True, capture_output=True,
                       env={**os.environ, "MESA_SHADER_CACHE_DISABLE": "true"})
        return (time.perf_counter() - began) * 1000, int(peak.read()) / 1024


def median_run(command: list[str], folder: str, runs: int = RUNS) -> tuple[float, float]:
    times, peaks = zip(*(run(command, folder) for _ in range(runs)))
    return statistics.median(times), statistics.median(peaks)


def print_table(program: str) -> None:
    print("| Feature | Input | ms | MiB | Ten times the input: time; memory (target 12) |\n|---|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for make, suffix, sizes in INPUTS.values():
            for size in sizes:
                (Path(folder) / f"{size}{suffix}").write_text(make(size))
        for title, arguments, kinds in FEATURES:
            for kind in kinds:
                _, suffix, sizes = INPUTS[kind]
                times, peaks = zip(*(median_run([program, *arguments.split(), f"{size}{suffix}"], folder) for size in sizes))
                cells = (" / ".join(f"{value:,.0f}" for value in values) for values in (sizes, times, peaks))
                print("| {} | {} {kind} | {} | {} | {:.1f}; {:.1f} |".format(title, *cells, times[2] / times[1], peaks[2] / peaks[1], kind=kind), flush=True)


def png_rows(_: Screen, program: str) -> list[Row]:
    """Beside the floor: a context, the compile, the frame and Qt's PNG writer."""
    results: list[Row] = []
    with tempfile.TemporaryDirectory() as folder:
        for name, file in edits.SHADERS.items():
            (Path(folder) / "a.frag").write_text(edits.shader((HERE / file).read_text(), 0, 0)[0])
            ours = median_run([program, "render", "a.frag", "--size", "1280x720", "-o", "out.png"], folder, 7)
            floor = median_run([str(Path(program).with_name("bare_gl")), "a.frag", "out.png"], folder, 7)
            results.append((f"Launch to PNG, {name}", ours[0], floor[0], None))
    return results
