"""What grading found: data only."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from grader.errors import UserError
from grader.worker.protocol import GRADER_ERROR, PASSED, SKIPPED, TIMEOUT

FORMAT = 1

# The reasons for a time-out or a skip that depend on how busy the machine is.
WALL_CLOCK = "wall_clock"
DEADLINE = "deadline"
# Begins the note on a question that waits for a person's mark.
BY_HAND = "A person will mark"


class Frame(NamedTuple):
    file: str
    line: int
    function: str
    code: str


class CaseResult(NamedTuple):
    id: str
    status: str
    hidden: bool = False
    message: str = ""
    reason: str = ""
    yours: str = ""
    expected: str = ""
    hint: str = ""
    about: str = ""
    drawing: str = ""
    frames: tuple[Frame, ...] = ()
    output: str = ""
    measure: float | None = None
    weight: float = 1
    seconds: float = 0
    near_limit: bool = False
    size: int = 0  # of the case, to show the smallest failure first
    pictures: tuple[Any, ...] = ()  # as `grader.api.pictures.to_data` gives them
    slept: float = 0  # seconds in which it neither ran nor waited for us
    credit: float = 0  # the share of its weight that a failed case earns
    required: bool = False  # failing it costs the whole question
    corner: bool = False
    member: int = 0  # which input of a sweep failed, from 1

    @property
    def passed(self) -> bool:
        return self.status == PASSED

    @property
    def rerun_id(self) -> str:
        """What `-t` takes to run this again: of a sweep, the input that failed."""
        return f"{self.id}.{self.member}" if self.member else self.id

    def redacted(self) -> CaseResult:
        """For a hidden case, nothing that came from the case or the worker as text."""
        if not self.hidden:
            return self
        reason = self.reason if self.status in (TIMEOUT, SKIPPED) else ""
        kept = (
            "measure",
            "weight",
            "seconds",
            "slept",
            "near_limit",
            "credit",
            "required",
            "corner",
        )
        numbers = {name: getattr(self, name) for name in kept}
        return CaseResult(self.id, self.status, True, reason=reason, **numbers)

    def to_data(self) -> dict[str, Any]:
        always = ("id", "status", "hidden", "message")
        data = self._replace(frames=tuple(f._asdict() for f in self.frames))._asdict()  # type: ignore[misc]
        return {k: v for k, v in data.items() if k in always or v != self._field_defaults[k]}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> CaseResult:
        frames = tuple(Frame(**frame) for frame in data.get("frames", ()))
        return cls(**data)._replace(frames=frames, pictures=tuple(data.get("pictures", ())))


class QuestionResult(NamedTuple):
    id: str
    title: str
    score: float | None  # None where a fault of ours left it unknown
    max_score: float
    cases: tuple[CaseResult, ...]
    notes: tuple[str, ...] = ()
    mistake: str = ""  # the known mistake that the failures match, if one clearly does
    diagnosis: str = ""  # that mistake's hint
    by_hand: float = 0  # the points that a person has yet to give, beyond `max_score`
    extra_credit: bool = False
    doubt: str = ""  # why the staff should look before the score counts

    @property
    def full_marks(self) -> bool:
        return self.score == self.max_score and all(case.passed for case in self.cases)

    @property
    def failures(self) -> list[CaseResult]:
        """The failures that may be shown, the most instructive first.

        A likely cause takes the place of their general hints, which could contradict it.
        """
        shown = [c for c in self.cases if c.message and c.status not in (PASSED, SKIPPED)]
        shown = [case._replace(hint="") if self.diagnosis else case for case in shown]
        return sorted(
            shown,
            key=lambda case: (case.status != GRADER_ERROR, case.hidden, case.corner, case.size),
        )

    def tally(self, hidden: bool) -> tuple[int, int]:
        """How many of the public, or hidden, cases passed; and how many there are."""
        cases = [case for case in self.cases if case.hidden == hidden]
        return sum(case.passed for case in cases), len(cases)


class Result(NamedTuple):
    project: str
    title: str
    questions: tuple[QuestionResult, ...]
    scope: str = "all"  # or "public"; or "cases" where some were picked, and scores mean little
    confinement: str = "none"
    notes: tuple[str, ...] = ()
    command: str = "python grader.py"  # reruns this grading, before any -q or -t

    @property
    def score(self) -> float | None:
        """None if any question's is unknown, so that a fault of ours cannot pass for a zero."""
        scores = [question.score for question in self.questions if question.score is not None]
        return round(sum(scores), 6) if len(scores) == len(self.questions) else None

    @property
    def max_score(self) -> float:
        return round(sum(q.max_score for q in self.questions if not q.extra_credit), 6)

    @property
    def full_marks(self) -> bool:
        """Extra credit counts only where nothing else was graded."""
        required = [q for q in self.questions if not q.extra_credit] or self.questions
        return all(question.score == question.max_score for question in required)

    @property
    def cases(self) -> list[CaseResult]:
        return [case for question in self.questions for case in question.cases]

    def to_data(self) -> dict[str, Any]:
        data = {"format": FORMAT, "project": self.project, "score": self.score}
        questions = [
            {**question._asdict(), "cases": [case.to_data() for case in question.cases]}
            for question in self.questions
        ]
        return {**data, "max_score": self.max_score, **self._asdict(), "questions": questions}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Result:
        if data.get("format") != FORMAT:
            raise UserError(f"A result of format {data.get('format')} needs a newer Gradewright.")
        questions = tuple(
            QuestionResult(**question)._replace(
                cases=tuple(map(CaseResult.from_data, question["cases"])),
                notes=tuple(question["notes"]),
            )
            for question in data["questions"]
        )
        result = cls(**{name: data[name] for name in cls._fields})
        return result._replace(questions=questions, notes=tuple(data["notes"]))
