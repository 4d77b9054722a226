"""Times Shaderscope from outside, on a 1280 x 720 X screen: bench.py PROGRAM [edit] [keystroke] [page]

Prints a Markdown table of medians. docs/performance.md explains the method.
"""
import sys

import edits
import keystrokes
import pages
from screen import Screen

GROUPS = {"edit": edits.rows, "keystroke": keystrokes.rows, "page": pages.rows}


def main(program: str, *names: str) -> None:
    if unknown := set(names) - set(GROUPS):
        raise SystemExit(f"bench: there is no row {', '.join(unknown)}; there are {', '.join(GROUPS)}")
    screen = Screen()
    rows = [row for name in names or GROUPS for row in GROUPS[name](screen, program)]
    print("| Median | Shaderscope, ms | Baseline, ms | Ratio | Target | |\n|---|--:|--:|--:|--:|---|")
    for title, ours, baseline, target in rows:
        ratio = ours / baseline
        print(f"| {title} | {ours:.1f} | {baseline:.1f} | {ratio:.2f} | {target} | {'met' if ratio <= target else 'missed'} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
