"""Courses, projects and questions."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from grader.errors import UserError, suggestion


class Course(NamedTuple):
    root: Path
    settings: Mapping[str, Any]  # all of course.yaml
    is_handout: bool

    @property
    def project_ids(self) -> list[str]:
        return sorted(path.parent.name for path in self.root.glob("test_cases/*/project.yaml"))


class Limits(NamedTuple):
    seconds: float = 2
    question_seconds: float = 20
    memory_mb: int = 512
    disk_mb: int = 64

    @property
    def wall_seconds(self) -> float:
        return 3 * self.seconds + 2


class Tier(NamedTuple):
    share: float
    at_least: float | None = None
    at_most: float | None = None
    name: str = ""  # of the house result that it stands for, above full marks

    def is_reached(self, measure: float) -> bool:
        if self.at_least is not None:
            return measure >= self.at_least
        return self.at_most is not None and measure <= self.at_most

    @property
    def condition(self) -> str:
        return (
            f"at most {self.at_most:g}" if self.at_least is None else f"at least {self.at_least:g}"
        )


class RubricItem(NamedTuple):
    text: str
    points: float


class Question(NamedTuple):
    id: str
    title: str
    points: float
    functions: tuple[str, ...] = ()  # none in a written question
    enabled: bool = True
    scoring: str = "all"
    measure: str = "measure"
    tiers: tuple[Tier, ...] = ()
    depends: tuple[str, ...] = ()
    defaults: Mapping[str, Any] = {}
    limits: Limits = Limits()
    open_ended: bool = False
    fixed_answer: bool = False
    leaderboard: bool = False
    most_constants: int = 0
    corner_share: float = 0.8
    forbid: tuple[str, ...] = ()
    tests_of: tuple[str, ...] = ()  # the questions whose mistakes the student's tests must catch
    answer: str = ""  # the file that a person marks
    rubric: tuple[RubricItem, ...] = ()
    extra_credit: bool = False

    @property
    def by_hand(self) -> float:
        """The points that a person gives."""
        awards = sum(item.points for item in self.rubric if item.points > 0)
        return awards if self.functions else self.points

    @property
    def case_points(self) -> float:
        return round(self.points - self.by_hand, 6) if self.by_hand else self.points

    @property
    def files(self) -> list[str]:
        """Where a student answers it."""
        modules = (f"{function.partition('.')[0]}.py" for function in self.functions)
        return list(dict.fromkeys(filter(None, [*modules, self.answer])))

    @property
    def adds_up(self) -> bool:
        """Whether each case earns points by itself."""
        return self.scoring in ("weighted", "sum")


class Project(NamedTuple):
    course: Course
    id: str
    title: str
    files: tuple[str, ...]
    all_questions: tuple[Question, ...]
    provided: tuple[str, ...] = ()
    data: tuple[str, ...] = ()
    attachments: tuple[str, ...] = ()  # what students hand in that is not Python
    notebooks: tuple[str, ...] = ()  # those of `files` that the course keeps as notebooks
    worlds: tuple[str, ...] = ()
    imports: tuple[str, ...] = ()
    drivers: tuple[str, ...] = ()
    kinds: Mapping[str, str] = {}
    limits: Limits = Limits()

    @property
    def questions(self) -> tuple[Question, ...]:
        """Those that are assigned."""
        return tuple(question for question in self.all_questions if question.enabled)

    @property
    def answers(self) -> tuple[str, ...]:
        """The files that a person marks."""
        return tuple(dict.fromkeys(q.answer for q in self.questions if q.answer))

    @property
    def points(self) -> float:
        return sum(question.points for question in self.questions if not question.extra_credit)

    @property
    def folder(self) -> Path:
        return self.course.root / "test_cases" / self.id

    @property
    def reference_folder(self) -> Path:
        return self.course.root / "reference" / self.id

    @property
    def provided_folder(self) -> Path:
        return self.course.root if self.course.is_handout else self.reference_folder

    @property
    def staff_folder(self) -> Path:
        return self.reference_folder / "staff"

    @property
    def template_folder(self) -> Path:
        return self.course.root / "student_template" / self.id

    def question(self, name: str) -> Question:
        """The assigned question that `q3`, `Q3` or `3` means."""
        spelling = name.strip().lower()
        for question in self.all_questions:
            if question.id in (spelling, f"q{spelling}"):
                if not question.enabled:
                    raise UserError(f"{question.id} of {self.id} is switched off in this course.")
                return question
        listing = "".join(f"\n  {question.id}  {question.title}" for question in self.questions)
        raise UserError(f"{self.id} has no question {name}. Its questions are:{listing}")

    def unknown_question(self, name: str) -> str:
        choices = (question.id for question in self.all_questions)
        return f"there is no question {name}. {suggestion(name, choices)}"
