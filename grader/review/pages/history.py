"""Who did what and when, and taking it back."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from flask import Blueprint, Response, jsonify, render_template, url_for

from grader.classroom.gradebook.marks import ADJUSTMENT, COMMENT, ITEM, MARK, as_adjustment
from grader.classroom.run.ledger import Change, Entry
from grader.classroom.tables import signed
from grader.errors import UserError
from grader.review import changes, settling
from grader.review.pages.common import desk, marker, page_of, state
from grader.review.state import State, Work, work_id

pages = Blueprint("history", __name__)


class Action(NamedTuple):
    entry: Entry  # the first of its batch
    size: int
    work: Work | None
    text: str
    is_undone: bool
    verb: str  # what its button says, if it has one


def actions(now: State, entries: Sequence[Entry]) -> list[Action]:
    """The newest first."""
    return [_action(now, batch) for batch in _batches(entries)]


def _batches(entries: Sequence[Entry]) -> list[list[Entry]]:
    return [list(batch) for _, batch in groupby(reversed(entries), lambda entry: entry.batch)]


def _action(now: State, batch: Sequence[Entry]) -> Action:
    entry = batch[-1]
    work = now.works.get(work_id(now.marks.owner(entry)))
    text, verb = _described(now, entry), "Undo"
    if entry.undoes:
        target = now.marks.entries[entry.undoes - 1]
        text = f"Redid: {text}" if target.undoes else f"Undid: {_described(now, target)}"
        verb = "" if target.undoes or entry.kind == settling.SETTLED else "Redo"
    is_undone = entry.batch in now.undone
    return Action(entry, len(batch), work, text, is_undone, "" if is_undone else verb)


def _described(now: State, entry: Entry) -> str:
    value, question = entry.value, entry.slot.partition("/")[0]
    if value is None:
        return f"Removed the mark of {question}" if entry.kind == MARK else f"Removed: {entry.kind}"
    if entry.kind == MARK:
        texts = {item.id: item.text for item in now.marks.rubrics.get(question, ())}
        parts = [texts.get(id, "an item that is gone") for id in value["items"]]
        parts += [f"points {signed(Decimal(value['points']))}"] * (value["points"] != "0")
        parts += [f"“{value['comment']}”"] * bool(value["comment"])
        return f"Marked {question}: {'; '.join(parts) or 'nothing ticked'}"
    if entry.kind == ITEM:
        return f"Rubric of {question}: {value['now'][0]} ({value['now'][1]:+g})"
    if entry.kind == COMMENT:
        return f"{value['place']}: “{value['text']}”"
    if entry.kind == ADJUSTMENT:
        is_remark = not (value["add"] or value["score"])
        return f"Comment: “{value['reason']}”" if is_remark else str(as_adjustment(value))
    return "Settled a detail" if marker().hides_names else str(value["text"])


@pages.get("/history")
def everything() -> str:
    page = page_of(_batches(state().marks.entries))
    rows = [_action(state(), batch) for batch in page.rows]
    return render_template("history.html", page=page._replace(rows=rows))


@pages.post("/undo")
def undo_last() -> Response:
    now = state()
    own = (e for e in reversed(now.marks.entries) if e.marker == marker().name and not e.undoes)
    if not (entry := next((e for e in own if e.batch not in now.undone), None)):
        raise UserError("You have done nothing that could be undone.")
    return undo(entry.batch)


@pages.post("/undo/<int:batch>")
def undo(batch: int) -> Response:
    entries = [entry for entry in state().marks.entries if entry.batch == batch]

    def plan(now: State) -> Sequence[Change]:
        if not entries or not _action(now, entries).verb:
            raise UserError("That is undone already.")
        reversal = changes.reversal(now, entries)
        if entries[0].kind == settling.SETTLED:
            settling.take_back(desk().folder, now, entries[0].value)
        return reversal

    undoing = desk().save(marker().name, plan, undoes=batch)
    action, go = _action(state(), entries), ""
    if action.entry.kind == MARK and action.work and action.entry.slot in state().left:
        go = url_for("marking.answer", question=action.entry.slot, id=action.work.id)
    if action.entry.undoes:
        return jsonify(said="Restored.", go=go)
    redo = "" if action.entry.kind == settling.SETTLED else url_for(".undo", batch=undoing)
    return jsonify(said=f"Undid: {action.text[:120]}", go=go, undo=redo, label="Redo")
