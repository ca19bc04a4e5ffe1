"""One run of one case: from its kind and a runner to a verdict."""

from __future__ import annotations

import math
import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, get_type_hints

from grader.api import Case, Kind, Wrong, conform
from grader.course.kinds import describe_crash
from grader.course.model import Question
from grader.errors import UserError
from grader.judge.result import CaseResult, Frame
from grader.judge.runner import Outcome, Runner, Unserved, failure_of
from grader.worker import wire
from grader.worker.cells import located
from grader.worker.protocol import GRADER_ERROR, PASSED, Failure, Order, Place

NEAR_LIMIT = 0.5
UNDRAWABLE = "This case cannot be drawn"
_MOST_CHARACTERS = 4000
_UNPRINTABLE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]"


class Trial:
    def __init__(self, make_kind: type[Kind], question: Question, case: Case) -> None:
        self._make_kind, self._question, self.case = make_kind, question, case
        self.kind: Kind | None = None
        self.outcome = Outcome()
        self._sources: Mapping[str, bytes] = {}
        self._given: Any = None
        self._judged: tuple[Outcome, CaseResult] | None = None

    def again(self) -> Trial:
        return Trial(self._make_kind, self._question, self.case)

    def prepare(self, sources: Mapping[str, bytes], seed: int) -> Order:
        self._sources = sources
        kind = self.kind = self._make_kind(self.case)
        self._given = kind.given()
        function = self._question.functions[0]
        return Order(_driver_of(kind), self._given, function, case_seed(self.case, seed), sources)

    def run(
        self,
        runner: Runner,
        sources: Mapping[str, bytes],
        seed: int = 0,
        until: float = math.inf,
        group: str = "",
    ) -> None:
        """Get the student's answer, or the failure that came instead."""
        try:
            order = self.prepare(sources, seed)._replace(group=group)
            self.outcome = runner.run(order, self._question.limits, self.serve, until)
        except UserError:
            raise
        except Exception as error:
            self.outcome = Outcome(failure=our_fault(error))

    def take(self, outcome: Outcome, sources: Mapping[str, bytes]) -> None:
        """For a case that was run together with others."""
        self.kind, self.outcome, self._sources = self._make_kind(self.case), outcome, sources

    def serve(self, name: str, arguments: list[Any]) -> Any:
        served = _served_methods(type(self.kind)).get(name)  # type: ignore[arg-type]
        if not served or not served[1] <= len(arguments) <= len(served[2]):
            raise Unserved(f"the kind serves no {name[:40]}() of {len(arguments)} arguments")
        method, _, shapes = served
        conformed = [
            conform(argument, shape, f"the {parameter} that your code gave to {name}()")
            for argument, (parameter, shape) in zip(arguments, shapes)
        ]
        return method(self.kind, *conformed)

    def verdict(self) -> CaseResult:
        """Check the answer. The result is not redacted."""
        if self._judged is None or self._judged[0] is not self.outcome:
            self._judged = self.outcome, self._check()
        return self._judged[1]

    def _check(self) -> CaseResult:
        case, outcome = self.case, self.outcome
        failure, measure = outcome.failure, None
        try:
            if failure is None and self.kind:
                measure = _measure(self.kind.check(outcome.answer))
        except Wrong as wrong:
            failure = failure_of(wrong)
        except Exception as error:
            failure = our_fault(error)
        result = CaseResult(
            case.id,
            PASSED,
            case.hidden,
            measure=measure,
            weight=case.weight,
            seconds=round(outcome.seconds, 3),
            corner=case.corner,
            credit=outcome.credit,
            required=bool(self.kind and self.kind.is_required),
            slept=round(outcome.slept, 1),
            near_limit=not failure and outcome.seconds > NEAR_LIMIT * self._question.limits.seconds,
        )
        return self._explained(result, failure) if failure else result

    def _explained(self, result: CaseResult, failure: Failure) -> CaseResult:
        drawing = self.drawing()
        texts: dict[str, Any] = {
            key: printable(str(getattr(failure, key)))
            for key in ("status", "reason", "message", "yours", "expected", "hint")
        }
        texts["hint"] = texts["hint"] or self.case.hint
        return result._replace(
            **texts,
            about=self.case.about,
            drawing=drawing,
            frames=self._frames(failure.frames),
            output=printable(self.outcome.output.replace("\r\n", "\n"), 16_000),
            size=0 if result.hidden or texts["status"] == GRADER_ERROR else self._size(),
        )

    def _size(self) -> int:
        """What the driver was given counts, since a short case may stand for a whole data set."""
        rank = self.kind.rank if self.kind else 0
        return 10**7 * rank + len(wire.encode(self._given)) + len(repr(self.case.world))

    def drawing(self) -> str:
        try:
            return printable(self.kind.drawing()) if self.kind else ""
        except Exception as error:  # the verdict stands without it
            return f"({UNDRAWABLE}: {describe_crash(error)})"

    def pictures(self) -> tuple[Any, ...]:
        """As plain data. Ask for the verdict first."""
        from grader.api.pictures import Table, to_data

        if not self.kind:
            return ()
        try:
            try:
                return tuple(map(to_data, self.kind.pictures(self.outcome.answer)))
            except Wrong:
                return tuple(map(to_data, self.kind.pictures(None)))
        except Wrong:
            return ()
        except Exception as error:  # the verdict stands without them
            return (to_data(Table(UNDRAWABLE, ["Cause"], [[describe_crash(error)]])),)

    def _frames(self, places: Sequence[Place]) -> tuple[Frame, ...]:
        frames = []
        for file, line, function in places[-8:]:
            if file in self._sources:
                text = b"".join(self._sources[file].splitlines()[max(line - 1, 0) : max(line, 0)])
                code = printable(text.decode("utf-8-sig", "replace").strip(), 200)
                place = located(file, self._sources[file], line)
                frames.append(Frame(*place, printable(function, 100), code))
        return tuple(frames)


def _driver_of(kind: Kind) -> str:
    is_ours = kind.driver.startswith("grader.")
    return kind.driver if is_ours else f"test_cases.{kind.case.folder.name}.{kind.driver}"


def case_seed(case: Case, seed: int) -> int:
    """The student's seed. It tells nothing of the world's, which the case itself holds."""
    return zlib.crc32(f"{case.id} {seed}".encode())


@cache
def _served_methods(kind: type[Kind]) -> dict[str, tuple[Callable[..., Any], int, list[Any]]]:
    """By name: the method, how many arguments it needs, and each parameter with its shape."""
    found = {}
    for name in dir(kind):
        if getattr(method := getattr(kind, name), "is_served", False):
            hints, code = get_type_hints(method, include_extras=True), method.__code__
            shapes = [(p, hints.get(p, object)) for p in code.co_varnames[1 : code.co_argcount]]
            found[name] = method, len(shapes) - len(method.__defaults__ or ()), shapes
    return found


def _measure(value: Any) -> float | None:
    if value is None:
        return None
    if value is False or not math.isfinite(value):
        raise ValueError(f"check() returned {value}; to fail a case, raise Wrong")
    return float(value)


def our_fault(error: Exception) -> Failure:
    message = f"the course's check crashed: {describe_crash(error)}"
    return Failure(GRADER_ERROR, "check", message)


def printable(text: str, most: int = _MOST_CHARACTERS) -> str:
    """Without the control characters that would let a student's text repaint a terminal."""
    return re.sub(_UNPRINTABLE, "?", text if len(text) <= most else f"{text[:most]} ...")
