"""Launch to picture, and edit to picture, beside a bare WebGL page."""
import random
import statistics
import tempfile
import time
from pathlib import Path

from screen import Screen, ms_until
from viewers import HERE, BarePage, FileViewer, Row, cpu_seconds, mebibytes, running

STARTS, EDITS = 5, 7
SHADERS = {"gradient": "trivial.glsl", "raymarcher": "raymarch.glsl"}

# For each row: its title, and its target as a share of the bare page's time, for the gradient and the raymarcher.
ROWS = {
    "start": ("Launch to picture", 0.5, 0.5),
    "number": ("Edit of numbers, first picture", 0.5, 0.25),
    "number_exact": ("Edit of numbers, exact picture", 0.5, 0.5),
    "code": ("Edit of code, first picture", 0.8, 0.7),
    "code_exact": ("Edit of code, exact picture", 1.1, 1.1),
    "memory": ("Memory, MiB", 0.5, 0.5),
    "idle": ("CPU on a still picture, ms a second", None, None),
}


def shader(body: str, shape: int, serial: int) -> tuple[str, list[int]]:
    """A new program and the color of its middle. Programs of one shape differ only in numbers."""
    color = [40 + serial * 53 % 180, random.randrange(30, 220), random.randrange(30, 220)]
    mark = ", ".join(f"{channel / 255:.6f}" for channel in color)
    return ("#version 300 es\nprecision highp float;\nuniform vec2 u_resolution;\n"
            f"const float SALT = {random.uniform(0.1, 0.9):.6f};\n{body}"
            "out vec4 outColor;\nvoid main() {\n  vec3 c = shade(gl_FragCoord.xy, u_resolution, 1.0);\n"
            + "  c = sin(c.yzx);\n" * shape +
            "  vec2 d = abs(gl_FragCoord.xy - 0.5 * u_resolution);\n"
            f"  vec3 mark = vec3({mark});\n"
            "  if (all(greaterThan(d, 0.5 * u_resolution - 16.0))) c = mark * mod(floor(gl_FragCoord.x), 2.0);\n"
            "  outColor = vec4(max(d.x, d.y) < 40.0 ? mark : c, 1.0);\n}\n"), color


def is_exact(screen: Screen, color: list[int]) -> bool:
    """Whether the one-pixel stripes in all four corners are there."""
    return all(screen.shows(x, y, color if x % 2 else [0, 0, 0]) for x in (7, 8, 9, 1269, 1270, 1271) for y in (8, 710))


def measure(screen: Screen, body: str, kind: type[FileViewer] | type[BarePage], program: str, starts: int = STARTS) -> dict[str, float]:
    times: dict[str, list[float]] = {row: [] for row in ROWS}
    for launch in range(starts):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            viewer = kind(Path(home), program)
            source, color = shader(body, 0, launch)
            viewer.send(source)
            began = time.monotonic()
            with running(viewer.command, Path(home)) as group:
                times["start"].append(ms_until(lambda: screen.shows(640, 360, color), began))
                shapes = [0] * EDITS + list(range(1, EDITS + 1)) if launch == starts - 1 else []
                for serial, shape in enumerate(shapes, STARTS):
                    time.sleep(0.4 + random.random() / 2 + 3 * times["start"][0] / 1000)
                    source, color = shader(body, shape, serial)
                    began = time.monotonic()
                    viewer.send(source)
                    row = "code" if shape else "number"
                    times[row].append(ms_until(lambda: screen.shows(640, 360, color), began))
                    times[f"{row}_exact"].append(ms_until(lambda: is_exact(screen, color), began))
                if shapes:
                    time.sleep(5)
                    times["memory"].append(mebibytes(group))
                    used = cpu_seconds(group)
                    time.sleep(2)
                    times["idle"].append((cpu_seconds(group) - used) * 500)
    return {row: statistics.median(values) for row, values in times.items()}


def rows(screen: Screen, program: str) -> list[Row]:
    results = []
    for index, (name, file) in enumerate(SHADERS.items()):
        body = (HERE / file).read_text()
        ours, page = measure(screen, body, FileViewer, program), measure(screen, body, BarePage, "chromium")
        results += [(f"{title}, {name}", ours[row], page[row], targets[index]) for row, (title, *targets) in ROWS.items()]
    return results


def rows_for(screen: Screen, program: str, paths: tuple[str, ...]) -> list[Row]:
    """Over files with a mainImage() that reads no channel: the times of the one with the median ratio, for each row."""
    pairs = []
    for path in paths:
        body = ("#define iResolution vec3(u_resolution, 1)\n#define iTime (1.0 + SALT)\n#define iMouse vec4(0)\n"
                f"#define iFrame 0\n{Path(path).read_text()}\n"
                "vec3 shade(vec2 at_, vec2 size_, float time_) { vec4 c_ = vec4(0); mainImage(c_, at_); return c_.rgb; }\n")
        pairs.append((measure(screen, body, FileViewer, program, 1), measure(screen, body, BarePage, "chromium", 1)))
    return [(title, *sorted(((ours[row], page[row]) for ours, page in pairs), key=lambda two: two[0] / two[1])[len(pairs) // 2], target)
            for row, (title, _, target) in ROWS.items() if target]
