"""From what a marker asks for to entries for the ledger, or to the reason why not."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from grader.classroom.gradebook.marks import ADJUSTMENT, ITEM, LABEL, MARK, Item, as_adjustment
from grader.classroom.run.ledger import Change, Entry, Overtaken
from grader.classroom.tables import figure, number, rounded
from grader.errors import UserError
from grader.review.state import State, Work

MAX_TEXT = 5000


def amount(text: str) -> Decimal | None:
    if not text.strip():
        return None
    if (value := number(text)) is None:
        raise UserError(f"{text[:20]!r} is not a plain number, such as 2 or -1.5.")
    return rounded(value)


def words(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise UserError(f"Keep it under {MAX_TEXT:,} characters.")
    return text.replace("\r\n", "\n").strip()


def new_slot() -> str:
    return secrets.token_hex(6)


def about(state: State, work: Work, kind: str, slot: str, value: Any, seen: str) -> Change:
    """`seen` is the version that the marker had before them."""
    now, entry = work.version(kind, slot), work.entries.get((kind, slot))
    if seen.partition("-")[0] != now.partition("-")[0]:
        raise Overtaken("Not saved: a regrade changed the work after you opened this page.")
    if seen != now:
        who = entry.marker if entry else "someone"
        raise Overtaken(f"Not saved: {who} changed this after you opened the page.")
    facts = {} if value is None else state.marks.facts(work.row, kind, slot, value)
    return Change(work.key, kind, slot, value, facts | {LABEL: work.row.label})


def mark_value(
    state: State, question: str, items: Sequence[str], points: str, comment: str
) -> dict[str, Any]:
    asked, rubric = state.run.questions[question], state.marks.rubrics[question]
    if not set(items) <= {item.id for item in rubric}:
        raise Overtaken("Not saved: the rubric changed after you opened this page.")
    extra = amount(points)
    if extra is None and not rubric:
        raise UserError("Give the points, even if they are 0.")
    if extra and abs(extra) > state.run.points[question]:
        raise UserError(f"{question} is worth only {state.run.points[question]:g} points.")
    if extra and extra > Decimal(str(asked.by_hand)) and not asked.is_written:
        raise UserError(f"The rubric's share is {asked.by_hand:g}. For more, make an adjustment.")
    return {
        "items": sorted(set(items)),
        "points": figure(extra or Decimal()),
        "comment": words(comment),
    }


def item_change(state: State, question: str, id: str, text: str, points: str, seen: str) -> Change:
    rubric, value, text = state.marks.rubrics[question], amount(points), words(text)
    old = next((item for item in rubric if item.id == id), None)
    if id and (not old or seen != f"{figure(old.points)} {old.text}"):
        raise Overtaken("Not saved: someone changed this item after you opened the page.")
    if not text or value is None:
        raise UserError("A rubric item needs a text and points.")
    if any(item.text == text for item in rubric if item is not old):
        raise UserError("The rubric has such an item already.")
    most = state.run.questions[question].by_hand if value > 0 else state.run.points[question]
    if abs(value) > Decimal(str(most)):
        raise UserError(
            f"An item of {question} can {'add' if value > 0 else 'take'} {most:g} at most."
        )
    after = [*(item for item in rubric if item is not old), Item(id, text, value)]
    start, is_begun = state.marks.start(question), state.left[question] < len(state.queue)
    if is_begun and state.marks.start_with(question, after) != start:
        raise UserError(
            f"The marks so far start from {figure(start)}, and this item would change that. "
            + ("Type further points instead." if start else "Add an item that gives points first.")
        )
    was = state.run.questions[question].rubric.get(id)
    return Change(
        "", ITEM, f"{question}/{id or new_slot()}", {"now": [text, float(value)], "was": was}
    )


def adjustment_value(state: State, question: str, how: str, points: str, why: str) -> Any:
    if question and question not in state.run.points:
        raise UserError(f"There is no question {question}.")
    value, reason = amount(points), words(why)
    if not reason:
        raise UserError("Write a comment or a reason. The student will see it.")
    if how == "score" and value is None:
        raise UserError("Give the score.")
    whole = Decimal(str(sum(state.run.points.values())))
    most = Decimal(str(state.run.points[question])) if question else whole
    if how == "score" and not 0 <= (value or 0) <= most:
        raise UserError(f"The score must be from 0 to {figure(most)}. For a bonus, add points.")
    if value and abs(value) > whole:
        raise UserError("That is more than the whole project is worth.")
    text = "" if value is None else figure(value)
    add, score = ("", text) if how == "score" else (text if value else "", "")
    return {"question": question, "add": add, "score": score, "reason": reason}


def check_adjustment(state: State, work: Work, slot: str, value: Any, name: str) -> None:
    """Refuses at once what would otherwise hold the row."""
    new, old = as_adjustment(value), work.entries.get((ADJUSTMENT, slot))
    replaced = as_adjustment(old.value) if old and old.value else None
    if any(each.value == value for each in work.live(ADJUSTMENT) if each.slot != slot):
        raise UserError(f"{name} has just that already.")
    for grade in work.grades:
        others = [a for a in grade.adjustments if a != replaced]
        fixed = [a for a in others if a.question == new.question and a.score is not None]
        if fixed and (new.score is not None):
            place = "here" if fixed[0].is_shared else "in adjustments.csv"
            raise UserError(f"That score is already set {place}. Remove that one first.")
        if (new.add or 0) > 0 and not new.is_bonus:
            score = grade.adjusted(new.question) if new.question else grade.raw + grade.adjustment
            if replaced and replaced.question == new.question:
                score -= replaced.add or 0
            points = state.run.points
            most = Decimal(str(points[new.question] if new.question else sum(points.values())))
            if score + (new.add or 0) > most:
                raise UserError(
                    f"That takes {name} past {figure(most)} in {new.question or 'the total'}. "
                    "Give less, or write 'bonus' in the reason."
                )


def reversal(state: State, batch: Sequence[Entry]) -> list[Change]:
    """Puts back what stood before, provided that nobody has built on it since."""
    marks, changes = state.marks, []
    before = {(marks.owner(e), e.kind, e.slot): e for e in marks.entries if e.id < batch[0].id}
    for entry in batch:
        now = marks.latest[marks.owner(entry)][entry.kind, entry.slot]
        if (now.value, now.facts) != (entry.value, entry.facts):
            raise Overtaken(f"Not undone: {now.marker} has changed this since.")
        old = before.get((marks.owner(entry), entry.kind, entry.slot))
        is_new_item = entry.kind == ITEM and entry.value and entry.value["was"] is None
        if is_new_item and not (old and old.value):
            question, _, id = entry.slot.partition("/")
            if count := uses(state, question).get(id):
                raise UserError(f"Not undone: {count} marks use this item.")
        value, facts = (old.value, old.facts) if old else (None, entry.facts)
        changes.append(Change(entry.subject, entry.kind, entry.slot, value, facts))
    return changes


def uses(state: State, question: str) -> dict[str, int]:
    """How many got each rubric item."""
    counts: dict[str, int] = {}
    for work in state.queue:
        entry = work.entries.get((MARK, question))
        for id in entry.value["items"] if entry and entry.value else ():
            counts[id] = counts.get(id, 0) + 1
    return counts
