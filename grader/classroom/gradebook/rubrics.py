"""Which rubric items of project.yaml are the ones that students were given before."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

from grader.classroom.gradebook.marks import Marks
from grader.classroom.run.folder import Asked, ClassRun, RunFolder
from grader.classroom.run.ledger import Ledger
from grader.course.model import Project, RubricItem

_LEAST_LIKENESS = 0.8


def read_questions(
    project: Project, folder: RunFolder, before: ClassRun | None, run: ClassRun
) -> None:
    """Fills in the run's questions. An item that is moved or a little reworded keeps its id."""
    at_the_desk = Marks(before, Ledger(folder.marks).entries()).rubrics if before else {}
    for question in project.questions:
        earlier = before.questions.get(question.id, Asked()).rubric if before else {}
        known = {item.text: item.id for item in at_the_desk.get(question.id, ())}
        ids = _kept(question.rubric, known | {text: id for id, (text, _) in earlier.items()})
        for text, id in _reworded(question.rubric, ids, earlier).items():
            ids[text] = id
            note = (
                f"In {question.id}, whoever had {earlier[id][0]!r} now has {text!r}. If that "
                "means something else, mark them again."
            )
            run.notes[note] = []
        for text in (item.text for item in question.rubric if item.text not in ids):
            id = hashlib.sha256(ascii(text).encode("ascii")).hexdigest()[:8]
            while id in ids.values() or id in earlier:  # its text was once a reworded item's
                id += "x"
            ids[text] = id
        run.questions[question.id] = Asked(
            question.title,
            question.files,
            question.answer,
            list(question.functions),
            question.by_hand,
            {ids[text]: [text, points] for text, points in question.rubric},
            question.extra_credit,
        )


def _kept(rubric: Sequence[RubricItem], known: Mapping[str, str]) -> dict[str, str]:
    """An item is known by its last text in project.yaml and by that at the desk. One counts."""
    texts = {item.text for item in rubric}
    return {text: id for id, text in {id: t for t, id in known.items() if t in texts}.items()}


def _reworded(
    rubric: Sequence[RubricItem], kept: Mapping[str, str], earlier: Mapping[str, Sequence[Any]]
) -> dict[str, str]:
    """The closest pairs go first, or a new "Part c" could take the students of "Part a"."""
    pairs = [
        (SequenceMatcher(None, old, item.text).ratio(), item.text, id)
        for item in rubric
        for id, (old, points) in earlier.items()
        if item.text not in kept and id not in kept.values() and points * item.points >= 0
    ]
    ids: dict[str, str] = {}
    for likeness, text, id in sorted(pairs, reverse=True):
        if likeness >= _LEAST_LIKENESS and text not in ids and id not in ids.values():
            ids[text] = id
    return ids
