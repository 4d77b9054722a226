"""A number that is typed or dragged in the full window, to the first picture, beside an edit in a bare WebGL page."""
import json
import random
import statistics
import tempfile
import time
from pathlib import Path

import edits
from keystrokes import BACKSPACE, FIRST_LINE, PICTURE
from screen import Screen, ms_until
from viewers import HERE, BarePage, Row, running

CONTROL = 0xFFE3
CHANGES = 15


def session(body: str) -> str:
    """On a fixed canvas of the bare page's size. The number at the end of the first line is the picture's green."""
    code = (f"#define GREEN 0.5\nprecision highp float;\nuniform vec2 u_resolution;\nconst float SALT = 0.5;\n{body}"
            "void main() { gl_FragColor = vec4(vec3(0.2, fract(GREEN), 0.8) + shade(gl_FragCoord.xy, u_resolution, 1.0) * 1e-5, 1.0); }")
    return json.dumps({"shaderscope": 1, "canvas": {"width": 1280, "height": 720, "antialias": False},
                       "programs": [{"name": "p", "dialect": "fragment", "fragment": code.split("\n")}],
                       "buffers": [{"name": "b", "data": [-1, -1, 3, -1, -1, 3]}],
                       "vertexArrays": [{"name": "a", "attributes": [{"name": "position", "buffer": "b", "size": 2}]}],
                       "steps": [{"draw": "d", "program": "p", "vertexArray": "a", "count": 3}]})


def measure(screen: Screen, program: str, body: str) -> dict[str, float]:
    def until_green(level: float, began: float) -> float:
        return ms_until(lambda: screen.shows(*PICTURE, [51, round(level * 255), 204]), began)

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        file = Path(home) / "a.shaderscope"
        file.write_text(session(body))
        with running([program, str(file)], Path(home)):
            until_green(0.5, time.monotonic())
            middle = FIRST_LINE[1] + FIRST_LINE[3] // 2
            screen.click(FIRST_LINE[0] + FIRST_LINE[2] - 20, middle)
            typed = []
            for digit in [1, 2, 3, 4, 6, 7, 8, 9, 5]:  # Each once, so that none is a program from before.
                time.sleep(1.5)
                began = time.monotonic()
                screen.press(BACKSPACE)
                screen.press(ord(str(digit)))
                typed.append(until_green(digit / 10, began))
            time.sleep(1.5)
            start = FIRST_LINE[0] + 110
            screen.move(start, middle)
            screen.key(CONTROL, True)
            screen.button(True)
            dragged = []
            for pixels in range(4, 4 + 3 * CHANGES, 3):
                time.sleep(random.uniform(0.2, 0.3))
                began = time.monotonic()
                screen.move(start + pixels, middle)
                dragged.append(until_green(0.5 + pixels / 100, began))
            screen.button(False)
            screen.key(CONTROL, False)
    return {"typed": statistics.median(typed[:-1]), "dragged": statistics.median(dragged)}


def rows(screen: Screen, program: str) -> list[Row]:
    results: list[Row] = []
    for (name, file), target in zip(edits.SHADERS.items(), edits.ROWS["number"][1:]):
        body = (HERE / file).read_text()
        page = edits.measure(screen, body, BarePage, "chromium", 1)["number"]
        results += [(f"A number {how} in the window, {name}", ours, page, target) for how, ours in measure(screen, program, body).items()]
    return results
