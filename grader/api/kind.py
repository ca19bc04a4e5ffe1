"""Cases, and the kinds that say how they are run and checked."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

if TYPE_CHECKING:
    from grader.api.pictures import Picture

Method = TypeVar("Method", bound=Callable[..., Any])


class Case(NamedTuple):
    id: str  # "q3/cheap_detour", or "q3/hidden/graph_1"
    kind: str
    folder: Path  # the project's folder under test_cases/
    input: Any
    world: Any
    expected: Any = None
    about: str = ""
    hint: str = ""
    weight: float = 1
    path: Path | None = None
    corner: bool = False
    sweep: str = ""  # the packed cases that this one stands for

    @property
    def question(self) -> str:
        return self.id.partition("/")[0]

    @property
    def hidden(self) -> bool:
        return "/hidden/" in self.id


class Wrong(Exception):
    """The answer is wrong. `reason` is a short fixed code; `message` continues "FAIL q3/name: "."""

    def __init__(
        self, reason: str, message: str, yours: str = "", expected: str = "", hint: str = ""
    ) -> None:
        super().__init__(reason, message, yours, expected, hint)
        self.reason = reason
        self.message = message
        self.yours = yours
        self.expected = expected
        self.hint = hint

    def __str__(self) -> str:
        return self.message


class Unsuitable(Exception):
    """This input would make an unfair or pointless case."""


def served(method: Method) -> Method:
    """Lets the driver call this method of a kind, with `run.ask(name, ...)`."""
    method.is_served = True  # type: ignore[attr-defined]
    return method


class Kind:
    """The judge's side of one run of one case."""

    driver: ClassVar[str]
    input_schema: ClassVar[Mapping[str, Any] | None] = None
    world_schema: ClassVar[Mapping[str, Any] | None] = None
    expected_schema: ClassVar[Mapping[str, Any] | None] = None

    rank: ClassVar[int] = 0  # a failure of a higher rank is shown only if there is none of a lower
    is_required: ClassVar[bool] = False  # whether failing it costs the whole question

    def __init__(self, case: Case) -> None:
        self.case = case
        self.prepare()

    def prepare(self) -> None:
        """Set up what this run needs."""

    def given(self) -> Any:
        """What the driver receives."""
        return self.case.input

    def check(self, answer: Any) -> float | None:
        """Raise Wrong, or pass: with a measure, if the question is scored by thresholds."""
        raise NotImplementedError(f"{type(self).__name__} has no check()")

    def expect(self, answer: Any) -> Any:
        """The case's `expected`, from the reference's answer."""
        raise NotImplementedError(f"{type(self).__name__} needs expect() or an oracle")

    def drawing(self) -> str:
        """The case as a few lines of text."""
        return ""

    def pictures(self, answer: Any) -> Sequence[Picture]:
        return []

    def smaller(self) -> Iterator[dict[str, Any]]:
        """Simpler inputs to try when a case is being shrunk."""
        from grader.api.shrinking import simpler

        yield from simpler({"input": self.case.input, "world": self.case.world})

    @classmethod
    def from_file(cls, text: str) -> dict[str, Any] | None:
        """`input` and `world` from a student's own file; None if this kind reads none."""
        return None
