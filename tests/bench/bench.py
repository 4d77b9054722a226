"""Times Shaderscope from outside, on a 1280 x 720 X screen: bench.py FOLDER_OF_PROGRAMS GROUP [SHADER...]

Prints a Markdown table of medians. docs/performance.md explains the method.
"""
import sys
from pathlib import Path

import edits
import features
import keystrokes
import pages
import tuning
from screen import Screen

GROUPS = {"edit": edits.rows, "tuning": tuning.rows, "keystroke": keystrokes.rows, "page": pages.rows, "png": features.png_rows}


def main(folder: str, group: str, *shaders: str) -> None:
    program = str(Path(folder) / "shaderscope")
    if group == "features":
        return features.print_table(program)
    if group not in GROUPS:
        raise SystemExit(f"bench: there is no row {group}; ./dev lists them")
    rows = edits.rows_for(Screen(), program, shaders) if shaders else GROUPS[group](Screen(), program)
    print("| Median | Shaderscope | Baseline | Ratio | Target | |\n|---|--:|--:|--:|--:|---|")
    for title, ours, baseline, target in rows:
        ratio = ours / baseline if baseline else float(ours > 0)
        verdict = "" if target is None else "met" if ratio <= target else "missed"
        print(f"| {title} | {ours:.1f} | {baseline:.1f} | {ratio:.2f} | {target or ''} | {verdict} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
