"""What only a terminal gets: colour, and a line that says which case is running."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from grader.report.terminal import LABELS

if TYPE_CHECKING:
    from grader.api import Case

_WIDTH = 60
_COLOURS = {"PASS": 32, "TO DO": 33, "SKIPPED": 33, "GRADER ERROR": 35}
_RED = 31


def print_report(text: str) -> None:
    """What a code page lacks is escaped: as "?", two different values could look alike."""
    encoding = sys.stdout.encoding or "utf-8"
    text = text.encode(encoding, "backslashreplace").decode(encoding)
    print(_coloured(text) if _wants_colour() else text, flush=True)


def _wants_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    # The old Windows console would print the codes. Newer ones name themselves.
    return sys.platform != "win32" or any(map(os.environ.get, ("WT_SESSION", "TERM_PROGRAM")))


def _coloured(text: str) -> str:
    """A student's prints are indented behind a bar, so none of these patterns matches them."""

    def label(match: re.Match[str]) -> str:
        return f"\x1b[1;{_COLOURS.get(match[0], _RED)}m{match[0]}\x1b[0m"

    def score(match: re.Match[str]) -> str:
        colour = _COLOURS["PASS" if match["earned"] == match["possible"] else "TO DO"]
        return f"{match[1]}\x1b[1;{colour}m{match[2]}\x1b[0m"

    text = re.sub(rf"(?m)^({'|'.join(LABELS.values())})(?= )", label, text)
    text = re.sub(r"(?m)(?<=^  )(Hint|Likely cause):", "\x1b[1;36m\\g<0>\x1b[0m", text)
    points = r"(?P<earned>[\d.?]+)/(?P<possible>[\d.]+)"
    return re.sub(rf"(?m)^((?:[a-z]\w* | +Total )[^\n]*? )({points})(?=$| points \()", score, text)


@contextmanager
def progress_line() -> Iterator[Callable[[int, int, Case], None] | None]:
    """A `progress` for `Judge.grade`: wiped at the end. tqdm is not in a student's install."""
    if not sys.stderr.isatty():
        yield None
        return

    def write(text: str) -> None:
        print(f"\r{text:{_WIDTH}.{_WIDTH}}\r", end="", file=sys.stderr, flush=True)

    def report(done: int, total: int, case: Case) -> None:
        name = f"{case.question}, hidden cases" if case.hidden else case.id
        write(f"[{'#' * (12 * done // total):12}] {done + 1}/{total} {name}")

    try:
        yield report
    finally:
        write("")
