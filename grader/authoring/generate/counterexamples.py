"""Searching for a small case that catches a given mistake, in a pool's process."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from grader.api import Case, Unsuitable
from grader.authoring.generate.case_text import case_text
from grader.authoring.generate.expected import as_saved, completed
from grader.authoring.generate.plan import PUBLIC_SEED, Change, draws
from grader.authoring.staff import generators_of
from grader.authoring.variants import Variant
from grader.course.kinds import kind_class
from grader.course.model import Question
from grader.course.yaml_file import read_yaml
from grader.errors import UserError
from grader.judge.grading import Judge
from grader.worker.protocol import GRADER_ERROR, TIMEOUT

# Counts, not seconds, so that the same case is found on any machine.
_SIZES = (0, 0.1, 0.25, 0.5, 0.75, 1)
_DRAWS_PER_SIZE = 40
_MOST_SHRINKS = 400
_MOST_TIMEOUTS = 5

Found = tuple[dict[str, Any], Case]


def aim(
    judge: Judge, question: Question, mistake: Variant, right_solutions: Sequence[Variant]
) -> Change:
    folder = judge.project.folder / question.id
    names = (f"aimed_{mistake.name}{f'_{n}' if n > 1 else ''}.yaml" for n in range(1, 1000))
    path = next(folder / name for name in names if not (folder / name).exists())
    hunt = _Hunt(judge, question, mistake, right_solutions, path)
    tried = 0
    for tried, found in enumerate(hunt.candidates(), 1):
        if reason := hunt.fair_catch(found[1]):
            data, _ = hunt.shrink(found, reason)
            text = f"# Found by `grader generate`, to catch {mistake.name}.\n{case_text(data)}"
            detail = f"it catches {mistake.name}; found in {tried} tries, and shrunk"
            return Change("added", path, text.encode("utf-8"), detail)
    advice = "Write one by hand or widen a generator; or is the mistake in fact right?"
    detail = f"no public case catches {mistake.name}, and none was found in {tried} tries. {advice}"
    return Change("wrong", folder, detail=detail)


class _Hunt:
    def __init__(
        self,
        judge: Judge,
        question: Question,
        mistake: Variant,
        right_solutions: Sequence[Variant],
        path: Path,
    ) -> None:
        self._question, self._mistake, self._path = question, mistake, path
        self._right_solutions = right_solutions
        self._judge, self._timeouts = judge, 0

    def candidates(self) -> Iterator[Found]:
        """Drawn cases from small to large, and then near relatives of the public ones."""
        seen: set[str] = set()
        for size in _SIZES:
            for generator in generators_of(self._judge.project, self._question):
                seed = f"{PUBLIC_SEED}/{self._mistake.name}/{generator.name}/{size}"
                drawn = draws(self._judge, self._question, generator, seed, size, self._path, seen)
                yield from filter(None, islice(drawn, _DRAWS_PER_SIZE))
        for case in self._judge.cases(self._question, hidden=False):
            if case.sweep or not case.path:
                continue
            data = {key: value for key, value in read_yaml(case.path).items() if key == "kind"}
            yield from filter(None, islice(self._smaller(data, case), _DRAWS_PER_SIZE // 2))

    def fair_catch(self, case: Case) -> str:
        """Why the mistake fails the case, if it does and every right solution passes."""
        verdict = self._judge.attempt(case, self._mistake.submission).verdict()
        self._timeouts += verdict.status == TIMEOUT
        if verdict.passed or verdict.status == GRADER_ERROR:
            return ""
        others = (self._judge.attempt(case, other.submission) for other in self._right_solutions)
        return verdict.reason if all(trial.verdict().passed for trial in others) else ""

    def shrink(self, found: Found, reason: str) -> Found:
        steps = self._smaller(*found)
        for _ in range(_MOST_SHRINKS):
            step = next(steps, False)
            if step is False or self._timeouts >= _MOST_TIMEOUTS:
                break
            if isinstance(step, tuple) and self.fair_catch(step[1]) == reason:
                found, steps = step, self._smaller(*step)
        return found

    def _smaller(self, data: dict[str, Any], case: Case) -> Iterator[Found | None]:
        """None for each simplification that is no longer a sound case."""
        for parts in kind_class(self._judge.project, case.kind)(case).smaller():
            simpler = {**data, "input": {}, "world": {}, **parts, "expected": None}
            found = None
            with suppress(UserError, Unsuitable):
                saved = as_saved({k: v for k, v in simpler.items() if v}, self._path)
                found = completed(self._judge, self._question, saved, self._path)
            yield found
