"""Keystroke to screen in the full window while the driver is busy, beside the same with a still picture."""
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from inputs import shader_of_lines
from screen import Screen, ms_until
from viewers import HERE, Row, running

KEYS, TARGET = 60, 1.5
BACKSPACE = 0xFF08
FIRST_LINE = (700, 62, 560, 18)  # In the default layout on a 1280 x 720 screen without a window manager.
PICTURE = (320, 200)
MARK = [51, 153, 204]


def shader(first_line: str, samples: int, time_term: str) -> str:
    """The raymarcher, `samples` times a pixel, under a flat color that the driver cannot fold away."""
    return (f"{first_line}\n;\nuniform vec2 u_resolution;\nuniform float u_time;\n{(HERE / 'raymarch.glsl').read_text()}"
            f"void main() {{\n  vec3 c = vec3(0.0);\n  for (int i = 0; i < {samples}; i++)\n"
            f"    c += shade(gl_FragCoord.xy + float(i) * 0.01, u_resolution, {time_term});\n"
            f"  gl_FragColor = vec4(vec3(0.2, 0.6, 0.8) + c * 1e-5, 1.0);\n}}\n")


def measure(screen: Screen, program: str, source: str) -> list[float]:
    """Types and deletes digits at the end of the first line, at a person's pace."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        file = Path(home) / "shader.frag"
        file.write_text(source)
        with running([program, str(file)], Path(home)):
            ms_until(lambda: screen.shows(*PICTURE, MARK), time.monotonic())
            screen.click(FIRST_LINE[0] + FIRST_LINE[2] - 20, FIRST_LINE[1] + FIRST_LINE[3] // 2)
            times = []
            for key in range(-4, KEYS):
                time.sleep(random.uniform(0.1, 0.2))  # Shorter than the cursor's blink, which each key restarts.
                before = screen.area(*FIRST_LINE)
                began = time.monotonic()
                screen.press(BACKSPACE if key % 2 else ord(random.choice("123456789")))
                times.append(ms_until(lambda: screen.area(*FIRST_LINE) != before, began))
            return times[4:]


def rows(screen: Screen, program: str) -> list[Row]:
    in_comment = "const float SALT = 0.5 // "
    still = measure(screen, program, shader(in_comment, 1, "1.0"))
    busy = {"while a frame takes over 1 s": shader(in_comment, 64, "u_time"),
            "while the driver compiles": shader("const float SALT = 1.0 / 3.", 1, "1.0")}
    results = []
    for name, source in busy.items():
        times = measure(screen, program, source)
        results.append((f"Keystroke {name}", statistics.median(times), statistics.median(still), TARGET))
        print(f"Keystroke {name}: slowest {max(times):.1f} ms; with a still picture {max(still):.1f} ms", file=sys.stderr)
    for name, first_line in {"a comment": in_comment, "a number": "const float SALT = 1.0 / 3."}.items():
        few, many = (measure(screen, program, shader_of_lines(lines, first_line)) for lines in (100, 10_000))
        results.append((f"Keystroke in {name}, 10,000 lines to 100", statistics.median(many), statistics.median(few), 2))
    return results
