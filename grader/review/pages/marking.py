"""Marking by hand, one question at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from grader.classroom.gradebook.marks import MARK
from grader.classroom.run.folder import Asked
from grader.classroom.run.ledger import Change
from grader.review import changes
from grader.review.evidence import Evidence
from grader.review.files import Files
from grader.review.pages.common import desk, field, marker, page_of, saved, shown, state, work_in
from grader.review.showing import Part, parts_of
from grader.review.state import State

pages = Blueprint("marking", __name__, url_prefix="/mark")
MOST_COMMENTS = 8


def _asked(now: State, question: str) -> Asked:
    asked = now.run.questions.get(question)
    return asked if asked and asked.needs_a_mark else abort(404, "No such question is marked.")


@pages.get("")
def questions() -> str:
    return render_template("questions.html", uses=lambda name: changes.uses(state(), name))


@pages.get("/<question>/all")
def answers(question: str) -> str:
    asked, works = _asked(state(), question), state().queue
    item = next(
        (i for i in state().marks.rubrics[question] if i.id == request.args.get("item")), None
    )
    if item:
        marks = ((work, work.grades[0].marked.marks.get(question)) for work in works)
        works = [work for work, mark in marks if mark and item.id in mark.given]
    page = page_of(works)
    return render_template("answers.html", question=question, asked=asked, item=item, page=page)


@pages.get("/<question>")
def following(question: str) -> ResponseReturnValue:
    """The next that waits for a mark, and if possible one that nobody else has open."""
    _asked(state(), question)
    after = request.args.get("after", "")
    with desk().lock:
        taken = desk().others_at(marker().name, question)
        waiting = (work.id for work in state().queue if work.waits(question))
        if not (id := min(waiting, key=lambda id: (id in taken, id <= after, id), default="")):
            return redirect(url_for(".questions"))
        desk().visit(marker().name, question, id)
    return redirect(url_for(".answer", question=question, id=id))


@pages.get("/<question>/<id>")
def answer(question: str, id: str) -> str:
    now = state()
    asked, work = _asked(now, question), work_in(now, id)
    files, evidence = Files(desk().folder, work), Evidence(desk().folder, work)
    answers = files.answer(asked.answer) if asked.answer else []
    code = [file for file in files.graded if file.name in asked.files and file.name != asked.answer]
    ids = [each.id for each in now.queue]
    at = ids.index(id) if id in ids else abort(404, "This student handed nothing in.")
    entry = work.entries.get((MARK, question))
    desk().visit(marker().name, question, id)
    return render_template(
        "mark.html",
        question=question,
        asked=asked,
        work=work,
        files=files,
        evidence=evidence,
        is_missing=bool(asked.answer) and not answers,
        opened=[shown(work, files, file, question) for file in (*answers[:4], *code)],
        focus=None if answers else evidence.definition(asked),
        entry=entry if entry and entry.value else None,
        at=at,
        neighbours=(ids[at - 1], ids[(at + 1) % len(ids)]),
        other=desk().others_at(marker().name, question).get(id),
        model=_model_answer(now, question),
        uses=changes.uses(now, question),
        comments=_earlier_comments(now, question),
    )


def _earlier_comments(now: State, question: str) -> list[str]:
    """The commonest, and of equals the latest."""
    marks = (work.entries.get((MARK, question)) for work in now.queue)
    latest_first = sorted((e for e in marks if e and e.value), key=lambda entry: -entry.id)
    counts = Counter(filter(None, (entry.value["comment"] for entry in latest_first)))
    return [text for text, _ in counts.most_common(MOST_COMMENTS)]


def _model_answer(now: State, question: str) -> list[Part]:
    name = now.run.questions[question].answer
    path = Path(now.run.course, "reference", now.run.project, name)
    parts = parts_of(name, path.read_bytes(), lambda _: "", question) if path.is_file() else []
    return [part for part in parts if part.sort in ("prose", "code", "lines")]


@pages.post("/<question>/<id>")
def mark(question: str, id: str) -> Response:
    def plan(now: State) -> Sequence[Change]:
        _asked(now, question)
        items = request.form.getlist("item")
        value = changes.mark_value(now, question, items, field("points"), field("comment"))
        work = work_in(now, id)
        change = changes.about(now, work, MARK, question, value, field("seen"))
        old = work.entries.get((MARK, question))
        return [] if old and (old.value, old.facts) == (change.value, change.facts) else [change]

    said = f"Marked {work_in(state(), id).name(marker().hides_names)}."
    return saved(plan, said, url_for(".following", question=question, after=id))


@pages.post("/<question>/rubric")
def item(question: str) -> Response:
    def plan(now: State) -> Sequence[Change]:
        _asked(now, question)
        return [changes.item_change(now, question, *map(field, ("id", "text", "points", "seen")))]

    return saved(plan, "Changed for everyone who got it." if field("id") else "Item added.")
