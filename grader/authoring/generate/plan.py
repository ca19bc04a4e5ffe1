"""Working out what a question's case files should hold, in a pool's process. Writes nothing."""

from __future__ import annotations

import codecs
from collections.abc import Iterator
from functools import cache
from importlib.util import decode_source
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from grader.api import Case, Difference, Unsuitable, difference
from grader.authoring.course_files import read_text
from grader.authoring.generate.case_text import (
    generated_text,
    has_filled_expected,
    is_generated,
    storable,
    with_expected,
)
from grader.authoring.generate.expected import as_saved, completed, summary
from grader.authoring.staff import Generator, generators_of, sweeps_of
from grader.authoring.variants import Variant, load_variants
from grader.course.cases import build_case, case_paths
from grader.course.model import Project, Question
from grader.course.sweeps import pack, unpack
from grader.course.tests import STUDENT_TESTS
from grader.course.yaml_file import read_yaml
from grader.errors import UserError, short_path
from grader.judge.grading import Judge
from grader.submission.model import reference_submission

PUBLIC_SEED = "public"
_MOST_DRAWS = 500
_SWEEP_DRAWS = 20
_MOST_REDRAWS = 12
_SAME = 1e-9  # what differs by less is the same answer, from another machine


class Change(NamedTuple):
    verb: str  # added, changed, filled, removed; or, with nothing to write, kept or wrong
    path: Path
    content: bytes | None = None
    detail: str = ""


def changed_value(old: Any, new: Any) -> Difference | None:
    old, new = storable(old, 17), storable(new, 17)
    return None if repr(old) == repr(new) else difference(old, new, _SAME)


def described(change: Difference) -> str:
    return f"{change.where} was {change.yours}, and is now {change.expected}"


def identity(case: Case) -> str:
    return repr((case.kind, case.input, case.world, case.sweep))


def plan_cases(
    judge: Judge, question: Question, hidden_seed: str, hidden_only: bool
) -> list[Change]:
    project = judge.project
    paths = case_paths(project, question, False) + case_paths(project, question, True)
    texts = {path: read_text(path) for path in paths}
    ours = {path for path, text in texts.items() if is_generated(text)}
    if hidden_only:
        ours = {path for path in ours if path.parent.name == "hidden"}
    changes: list[Change] = []
    seen: set[str] = set()
    for path in (path for path in paths if path not in ours):
        data = read_yaml(path)
        # What we filled in is replaced, so it need not fit a kind that has changed since.
        is_filled = isinstance(data, dict) and has_filled_expected(texts[path])
        case = build_case(project, question, data | {"expected": None} if is_filled else data, path)
        seen.add(identity(case := case._replace(expected=data.get("expected"))))
        if not hidden_only:
            changes += _hand_written(judge, question, case, data, texts[path])
    for path, data in _solutions_to_test(project, question) if not hidden_only else ():
        changes += _generated(path, data)
    for generator in sweeps_of(project, question) if not hidden_only else ():
        path = project.folder / question.id / f"sweep_{generator.name}.yaml"
        if path in texts and path not in ours:
            changes.append(Change("kept", path, detail="it was edited by hand"))
        else:
            changes += _swept(judge, question, generator, path)
        ours.discard(path)
    ours -= {path for path, _ in _solutions_to_test(project, question)}
    for hidden in (True,) if hidden_only else (False, True):
        secret = hidden_seed if hidden else PUBLIC_SEED
        for generator, path, seed, size in _slots(project, question, hidden, secret):
            if path in texts and path not in ours:
                changes.append(Change("kept", path, detail="it was edited by hand"))
                continue
            data, _ = _new_case(judge, question, generator, seed, size, path, seen)
            changes += _generated(path, data)
            ours.discard(path)
    return changes + [
        Change("removed", path, detail="no generator makes it") for path in sorted(ours)
    ]


def _swept(judge: Judge, question: Question, generator: Generator, path: Path) -> Iterator[Change]:
    """Small inputs repeat, so there may be fewer than were asked for."""
    members: list[dict[str, Any]] = []
    seen: set[str] = set()
    for number in range(generator.public):
        seed = f"{PUBLIC_SEED}/{judge.project.id}/{question.id}/sweep/{generator.name}/{number}"
        drawn = draws(judge, question, generator, seed, number / generator.public, path, seen)
        members += [data for data, _ in islice(filter(None, islice(drawn, _SWEEP_DRAWS)), 1)]
    if not members:
        raise UserError(f"The sweep {generator.name} made no suitable case of {question.id}.")
    shared: dict[str, Any] = {
        key: members[0][key] for key in ("about", "hint", "corner") if key in members[0]
    }
    parts = ("kind", "input", "world", "expected")
    members = [{key: data[key] for key in parts if data.get(key) is not None} for data in members]
    members.sort(key=lambda data: len(repr([data.get("input"), data.get("world")])))
    content = generated_text({**shared, "sweep": pack(members)}).encode("utf-8")
    if not path.exists():
        yield Change("added", path, content, f"{len(members)} inputs")
    elif changed_value(
        {**(old := read_yaml(path)), "sweep": unpack(old["sweep"])}, {**shared, "sweep": members}
    ):
        yield Change("changed", path, content, f"{len(members)} inputs")


def _solutions_to_test(
    project: Project, question: Question
) -> Iterator[tuple[Path, dict[str, Any]]]:
    """For a question that grades the student's tests: a case for each solution that they meet."""
    if not question.tests_of:
        return
    folder, own = project.folder / question.id, f"{question.functions[0].partition('.')[0]}.py"
    yield folder / "has_tests.yaml", {"kind": STUDENT_TESTS, "weight": 0, "expected": None}
    solutions = [Variant("reference", question.tests_of, reference_submission(project), False)]
    solutions += [v for v in load_variants(project) if v.is_mistake or v.share == 1]
    solutions = [each for each in solutions if set(each.questions) & set(question.tests_of)]
    for number, solution in enumerate(solutions, 1):
        files = solution.submission.files
        texts = {n: decode_source(files[n]) for n in files if n.endswith(".py") and n != own}
        data = {"kind": STUDENT_TESTS, "about": solution.name, "weight": int(solution.is_mistake)}
        world = {"solution": texts, "is_mistake": solution.is_mistake}
        yield folder / f"hidden/solution_{number}.yaml", {**data, "world": world, "expected": None}


def fresh_hidden_cases(judge: Judge, question: Question, secret: str) -> Iterator[Case]:
    """The hidden cases that the question would have under another seed."""
    project = judge.project
    for case in judge.cases(question):
        if case.hidden and case.path and not is_generated(read_text(case.path)):
            yield case
    for generator, path, seed, size in _slots(project, question, True, secret):
        yield _new_case(judge, question, generator, seed, size, path, set())[1]


def _slots(
    project: Project, question: Question, hidden: bool, secret: str
) -> Iterator[tuple[Generator, Path, str, float]]:
    """Each case that is to be drawn: its generator, file, seed and size."""
    folder = project.folder / question.id / ("hidden" if hidden else "")
    for generator in generators_of(project, question):
        count = generator.hidden if hidden else generator.public
        for number in range(1, count + 1):
            seed = f"{secret}/{project.id}/{question.id}/{generator.name}/{number}"
            size = (number - 1) / (count - 1) if count > 1 else 0.5
            yield generator, folder / f"{generator.name}_{number}.yaml", seed, size


def draws(
    judge: Judge,
    question: Question,
    generator: Generator,
    seed: str,
    size: float,
    path: Path,
    seen: set[str],
) -> Iterator[tuple[dict[str, Any], Case] | None]:
    """For each draw in turn a new case that the reference passes, or None."""
    for attempt in range(_MOST_DRAWS):
        try:
            drawn = generator.draw(question, f"{seed}/{attempt}", size)
        except Unsuitable:
            drawn = None
        found = None
        try:
            if drawn is not None:
                data = as_saved(drawn, path)
                key = identity(build_case(judge.project, question, data, path))
                if key not in seen:
                    seen.add(key)
                    found = completed(judge, question, data, path)
        except Unsuitable:
            pass
        except UserError as problem:
            origin = f'The generator {generator.name} (seed "{seed}/{attempt}", size {size:g})'
            raise UserError(f"{origin} made a case that cannot be used: {problem}") from None
        yield found


def _new_case(
    judge: Judge,
    question: Question,
    generator: Generator,
    seed: str,
    size: float,
    path: Path,
    seen: set[str],
) -> tuple[dict[str, Any], Case]:
    drawn = filter(None, draws(judge, question, generator, seed, size, path, seen))
    first = None
    for found in islice(drawn, _MOST_REDRAWS):
        first = first or found
        if not _holds_a_corner(judge, question, found[1]):
            return found
    if first:  # `verify` will say which near miss is none
        return first
    raise UserError(
        f'The generator {generator.name} (seed "{seed}", size {size:g}) made no suitable new case '
        f"of {question.id} in {_MOST_DRAWS} draws."
    )


def _holds_a_corner(judge: Judge, question: Question, case: Case) -> bool:
    """By chance, which would cost a near miss the whole question with no word of why."""
    if not case.hidden or case.corner or question.tiers:
        return False
    near = (variant for variant in _near_misses(judge) if question.id in variant.questions)
    return not all(judge.attempt(case, variant.submission).verdict().passed for variant in near)


@cache
def _near_misses(judge: Judge) -> list[Variant]:
    return [variant for variant in load_variants(judge.project) if variant.near_miss]


def _generated(path: Path, data: dict[str, Any]) -> Iterator[Change]:
    content = generated_text(data).encode("utf-8")
    if not path.exists():
        yield Change("added", path, content)
    elif found := changed_value({"expected": None, **read_yaml(path)}, data):
        yield Change("changed", path, content, described(found) if "expected" in found.path else "")


def _hand_written(
    judge: Judge, question: Question, case: Case, data: dict[str, Any], text: str
) -> Iterator[Change]:
    assert case.path
    path = case.path
    if case.sweep or case.expected is not None and not has_filled_expected(text):
        verdict = judge.attempt(case, judge.reference).verdict()
        if not verdict.passed:
            detail = f"the reference fails its hand-written `expected`: {summary(verdict)}"
            yield Change("wrong", path, detail=detail)
        return
    try:
        expected = completed(judge, question, {**data, "expected": None}, path)[0]["expected"]
    except (UserError, Unsuitable) as problem:
        raise UserError(f"{short_path(path)}: {problem}") from None
    if found := changed_value(case.expected, expected):
        before = path.read_bytes()
        after = with_expected(text, expected, path)
        after = after.replace("\n", "\r\n") if b"\r\n" in before else after
        content = after.encode("utf-8-sig" if before.startswith(codecs.BOM_UTF8) else "utf-8")
        if case.expected is None:
            yield Change("filled", path, content, found.expected)
        else:
            yield Change("changed", path, content, f"expected{described(found)}")
