"""Students whose code fails alike, to whom one comment or partial credit goes at once."""

from __future__ import annotations

from collections.abc import Sequence

from flask import Blueprint, Response, abort, render_template, request

from grader.classroom.gradebook.marks import ADJUSTMENT
from grader.classroom.run.ledger import Change
from grader.errors import UserError
from grader.review import changes
from grader.review.evidence import Evidence
from grader.review.files import GRADED, Files
from grader.review.pages.common import desk, field, marker, page_of, saved, shown, state, work_in
from grader.review.state import State, Work

pages = Blueprint("alike", __name__, url_prefix="/mistakes")
EXAMPLES = 3


def _members(now: State, id: str) -> list[Work]:
    works = [w for w in now.queue if any(each.id == id for each in now.mistakes_of(w.row))]
    return works or abort(404, "Nobody makes this mistake any longer.")


@pages.get("")
def mistakes() -> str:
    question = request.args.get("question")
    found = [pair for pair in state().tally.commonest() if question in (None, *pair[0].questions)]
    answered = {
        slot.removeprefix("alike/")
        for work in state().queue
        for (kind, slot), entry in work.entries.items()
        if kind == ADJUSTMENT and entry.value
    }
    return render_template("mistakes.html", page=page_of(found), answered=answered)


@pages.get("/<id>")
def group(id: str) -> str:
    now, slot = state(), f"alike/{id}"
    works, mistake = _members(now, id), now.tally.mistakes[id]
    question, start = mistake.questions[0], max(request.args.get("from", 0, type=int), 0)
    examples = []
    for work in works[start : start + EXAMPLES]:
        evidence, files = Evidence(desk().folder, work), Files(desk().folder, work)
        name, lines = evidence.excerpt(question, now.run.questions[question]) or ("", ())
        file = files.by_id.get(f"{GRADED}/{name}")
        examples.append((work, evidence, shown(work, files, file) if file else None, lines))
    given = {w.id: e for w in works if (e := w.entries.get((ADJUSTMENT, slot))) and e.value}
    return render_template(
        "alike.html",
        mistake=mistake,
        works=works,
        slot=slot,
        examples=examples,
        more=start + EXAMPLES if start + EXAMPLES < len(works) else 0,
        given=given,
        last=max(given.values(), default=None),
    )


@pages.post("/<id>")
def answer(id: str) -> Response:
    chosen = dict(each.partition(":")[::2] for each in request.form.getlist("work"))

    def plan(now: State) -> Sequence[Change]:
        if not chosen:
            raise UserError("Tick at least one student.")
        slot, planned = f"alike/{id}", []
        value = changes.adjustment_value(
            now, field("question"), "add", field("points"), field("reason")
        )
        for own, seen in chosen.items():
            work = work_in(now, own)
            planned.append(changes.about(now, work, ADJUSTMENT, slot, value, seen))
            changes.check_adjustment(now, work, slot, value, work.name(marker().hides_names))
        return planned

    return saved(plan, f"Given to {len(chosen)}.")
