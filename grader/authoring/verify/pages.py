"""The rules that the page of a known mistake's failure keeps. See docs/pictures.md."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from html import unescape
from itertools import combinations, islice
from typing import NamedTuple

from grader.authoring.verify.scenes import Data, Piece, Scene, frozen, look_alike, scenes
from grader.judge.result import CaseResult, QuestionResult, Result
from grader.judge.trial import UNDRAWABLE
from grader.report.html import result_page
from grader.report.html.document import MAX_TABLE_ROWS
from grader.report.html.opening import opening_frame
from grader.report.terminal import case_text
from grader.worker.protocol import FAILED

MAX_NODES = 400  # as in diagram.js
MAX_CHARACTERS = 4000  # of a text in a verdict
_STEP = re.compile(r"\b([a-z]+)(?: =)? (\d+)(?!\.?\d)")  # "step 3", "k = 2"
_CELL = re.compile(r"\((\d+), (\d+)\)")
_QUOTED = re.compile(r"(?<!\w)'[^']*'")
_SHORTENED = re.compile(r"and [\d,]+ more|\.\.\. and more")
_POINTING = ("bad", "active", "yours", "expected")


class View(NamedTuple):
    """A picture as it opens."""

    data: Data
    opening: int
    scene: Scene

    def __str__(self) -> str:
        return f'"{self.data["title"]}"'


def page_flaws(result: QuestionResult) -> list[str]:
    """Of the failure that the terminal prints, and of the first for each other reason."""
    failures = [case for case in result.failures if not case.hidden]
    flaws = [f"{case.id}: {flaw}" for case in failures[:1] for flaw in _unsaid(result, case)]
    firsts: dict[object, CaseResult] = {}
    for case in failures:
        firsts.setdefault((case.reason, *(picture["type"] for picture in case.pictures)), case)
    return flaws + [f"{case.id}: {flaw}" for case in firsts.values() for flaw in case_flaws(case)]


def _unsaid(result: QuestionResult, case: CaseResult) -> Iterator[str]:
    whole = Result("", "", (result._replace(cases=(case,)),))
    body = re.sub(r"<(script|style)\b.*?</\1>", "", result_page(whole), flags=re.DOTALL)
    shown = _words(unescape(re.sub("<[^>]*>", " ", body)))
    # The terminal shortens prints and draws a bar beside them.
    told = case_text(case._replace(output=""), whole.command, result.diagnosis)
    for line in [*told.splitlines(), *case.output.splitlines(), *result.notes]:
        if _words(line) not in shown and not line.startswith("TO DO"):
            yield f"the page lacks the terminal's line {line.strip()!r}."


def _words(text: str) -> str:
    """Without the colons and spacing that a page replaces by layout."""
    return " ".join(text.replace(":", " ").split())


def case_flaws(case: CaseResult) -> Iterator[str]:
    views = []
    for data in case.pictures:
        opening = opening_frame(data, case.pictures)
        views.append(View(data, opening, next(islice(scenes(data), opening, None))))
    for rule in (_undrawn, _alike, _still, _opens_elsewhere, _unmarked, _cut_off):
        yield from rule(case, views)


def _undrawn(case: CaseResult, views: Sequence[View]) -> Iterator[str]:
    if UNDRAWABLE in case.drawing:
        yield case.drawing
    for view in views:
        if view.data["title"] == UNDRAWABLE:
            yield f"{UNDRAWABLE}: {view.data['rows'][0][0]}"


def _alike(case: CaseResult, views: Sequence[View]) -> Iterator[str]:
    if case.yours and case.yours.strip() == case.expected.strip():
        yield "yours and expected read the same."
    if any(map(_points_out_a_fault, views)):
        return
    for a, b in combinations(views[:2], 2):
        if (a.data["type"], a.data.get("rows")) == (b.data["type"], b.data.get("rows")) and (
            look_alike(a.scene.values(), b.scene.values())
        ):
            yield f"{a} and {b} look the same, and nothing is marked `bad`."
    sides = [
        [
            [piece for piece in view.scene.values() if piece.mark.get("style") == side]
            for side in ("yours", "expected")
        ]
        for view in views
    ]
    compared = [(view, pair) for view, pair in zip(views, sides) if all(pair)]
    if compared and all(look_alike(*pair) for _, pair in compared):
        yield f"yours and expected look the same in {compared[0][0]}, and nothing is marked `bad`."


def _points_out_a_fault(view: View) -> bool:
    styles = [style for _, style in view.data.get("styles", ())]
    return "bad" in styles or any(p.mark.get("style") == "bad" for p in view.scene.values())


def _still(case: CaseResult, views: Sequence[View]) -> Iterator[str]:
    """An animation may stand still beside one that moves: that can be the very mistake."""
    films = [view for view in views if len(view.data.get("frames", ())) > 1]
    if films and all(
        look_alike(scene.values(), view.scene.values())
        for view in films
        for scene in scenes(view.data)
    ):
        yield f"every frame of {films[0]} looks the same."


def _opens_elsewhere(case: CaseResult, views: Sequence[View]) -> Iterator[str]:
    named = set(_STEP.findall(case.message.lower()))
    for view in views:
        captions = [str(frame.get("caption", "")) for frame in view.data.get("frames", ())]
        told = [named.intersection(_STEP.findall(caption.lower())[:1]) for caption in captions]
        if any(told) and not told[view.opening]:
            step = " ".join(min(next(filter(None, told))))
            yield f'the message names {step}, but {view} opens on "{captions[view.opening]}".'


def _unmarked(case: CaseResult, views: Sequence[View]) -> Iterator[str]:
    # What a crash says, and what stands in quotes, are the student's words and not the kind's.
    message = _QUOTED.sub("", case.message) if case.status == FAILED else ""
    cells = {(int(x), int(y)) for x, y in _CELL.findall(message)}
    words = set(re.findall(r"\b[^\W\d]\w*", message))
    named: dict[str, bool] = {}  # whether it is marked in some picture
    for view in views:
        pieces = list(view.scene.values())
        pointed = {place for piece in pieces for place in _pointed_at(piece)}
        places: dict[object, str] = {}
        if view.data["type"] == "Grid":
            places = {cell: str(cell) for cell in cells if _is_inside(cell, view.data)}
            if view.data.get("origin") == "top":  # a matrix, whose cells may go by (row, column)
                pointed |= {place[::-1] for place in pointed if isinstance(place, tuple)}
        for node in (piece for piece in pieces if piece.mark["type"] == "Node"):
            if (name := str(node.mark.get("text", node.place))) in words:
                places[node.place] = name
        for place, name in places.items():
            named[name] = named.get(name, False) or place in pointed
    if missed := sorted(name for name, is_marked in named.items() if not is_marked):
        yield f"the message names {', '.join(missed)}, which no picture marks as it opens."


def _pointed_at(piece: Piece) -> Sequence[object]:
    kind, style = piece.mark["type"], piece.mark.get("style")
    if kind == "Edge":
        return tuple(piece.place) if style in _POINTING else ()
    if kind == "Node":
        return [piece.place] if style not in (None, "plain", "muted", "done", "pending") else ()
    if kind == "Actor":
        return [frozen(piece.value)]
    is_alone = kind == "Markers" and len(piece.mark["at"]) == 1
    return [piece.place] if style in _POINTING or is_alone or kind == "Burst" else ()


def _is_inside(cell: Sequence[object], grid: Data) -> bool:
    return cell[0] in range(grid["width"]) and cell[1] in range(grid["height"])


def _cut_off(case: CaseResult, views: Sequence[View]) -> Iterator[str]:
    if len(case.drawing) > MAX_CHARACTERS:
        yield f"the drawing is cut off after {MAX_CHARACTERS:,} characters."
    titles = [view.data["title"] for view in views]
    for line in case.drawing.splitlines():
        if _SHORTENED.search(line) and not any(title and title in line for title in titles):
            yield f"the drawing is cut off at {line.strip()!r}, and names no picture with the rest."
    for view in views:
        if view.data["type"] == "Table" and len(view.data.get("rows", ())) > MAX_TABLE_ROWS:
            yield f"{view} is cut off after {MAX_TABLE_ROWS} rows."
        if sum(kind == "Node" for kind, *_ in view.scene) > MAX_NODES:
            yield f"{view} has more than {MAX_NODES} nodes, and is not drawn."
