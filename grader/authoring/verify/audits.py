"""What `verify` asks of the reference, the template and the checks, in a pool's process."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.api import Case, Unsuitable
from grader.authoring.course_files import read_text
from grader.authoring.generate.case_text import has_filled_expected
from grader.authoring.generate.diagnoses import VariantResult, grade_variant
from grader.authoring.generate.expected import derive_expected, summary
from grader.authoring.generate.plan import changed_value, described
from grader.authoring.variants import Variant
from grader.authoring.verify.fake_workers import Memoriser, Recorder, Transcript
from grader.authoring.verify.junk import junk_faults
from grader.authoring.verify.pages import page_flaws
from grader.course.kinds import kind_class
from grader.course.model import Question
from grader.course.tests import TestKind
from grader.errors import UserError
from grader.judge import scoring
from grader.judge.forbidding import forbidden_use
from grader.judge.grading import Judge
from grader.judge.result import CaseResult
from grader.judge.runner import Outcome
from grader.judge.sweep import PATIENCE
from grader.judge.trial import UNDRAWABLE
from grader.submission.model import Submission, provided_sources
from grader.worker.protocol import GRADER_ERROR, TIMEOUT

HEADROOM = 5


class Audit(NamedTuple):
    reference: list[CaseResult]
    faults: list[str]


def audit_question(judge: Judge, question: Question, template: Submission) -> Audit:
    project = judge.project
    cases = judge.cases(question)
    recorder = Recorder(judge.runner)
    recording = Judge(project, runner=recorder)
    verdicts, transcripts = [], {}
    faults: list[str] = []
    ahead: dict[str, Outcome] = {}
    for index, case in enumerate(cases):
        trial = (judge if _is_test(judge, case) else recording).attempt(
            case, judge.reference, following=cases[index + 1 :], ahead=ahead
        )
        verdicts.append(verdict := trial.verdict())
        faults += _stale(judge, question, case)
        if not verdict.passed:
            faults.append(f"the reference fails {case.id}: {summary(verdict)}")
        elif not case.hidden and not _is_test(judge, case):
            transcripts[case.id] = recorder.last
            drawn = [trial.drawing(), *map(str, trial.pictures())]
            faults += [f"{case.id}: {text[:400]}" for text in drawn if UNDRAWABLE in text]
    if question.forbid:
        files, provided = judge.reference.files, provided_sources(project)
        if used := forbidden_use(judge.runner, question, files, provided):
            faults.append(f"the reference breaks its own rule: {used.message}")
    if faults:
        return Audit(verdicts, faults)
    if (share := scoring.share(question, verdicts)) < 1:
        faults.append(f"the reference earns only {share:.0%}{measures(question, verdicts)}.")
    faults += _measuring(question, verdicts)
    stubs = judge.grade(template, [question], redact=False).questions[0].cases
    faults += [f"the template, {c.id}: {c.message}" for c in stubs if c.status == GRADER_ERROR][:1]
    if share := scoring.share(question, stubs):
        faults.append(f"the untouched template earns {share:.0%}.")
    idle = {n: s.replace(b"raise NotImplementedError", b"pass") for n, s in template.files.items()}
    if not faults and judge.grade(Submission(idle), [question]).questions[0].full_marks:
        faults.append("code that does nothing earns full marks. Do the cases lack `leaves`?")
    faults += _memorising(judge, question, cases, list(transcripts.values()))
    if {bool(case.world.get("is_unverified")) for case in cases if case.weight} == {True}:
        faults.append(
            "every test lets the student's code decide a comparison, as in Clock(1) == Clock(1). "
            "Add one that compares with plain data."
        )
    faults += _junk(judge, question, cases, transcripts)
    return Audit(verdicts, faults)


def try_variant(
    judge: Judge, question: Question, variant: Variant
) -> tuple[VariantResult, list[str]]:
    """Graded as `generate` grades it; and, of a mistake, what is amiss with its page."""
    result = grade_variant(judge, question, variant, pictures=variant.is_mistake)
    try:
        flaws = page_flaws(result) if variant.is_mistake else []
    except Exception as error:  # a kind may put anything in a picture
        flaws = [f"{question.id}: its pictures cannot be read: {error!r}"]
    bare = result._replace(cases=tuple(case._replace(pictures=()) for case in result.cases))
    return VariantResult(question, variant, bare), [f"{variant.name}, {flaw}" for flaw in flaws]


def _is_test(judge: Judge, case: Case) -> bool:
    """Or a sweep: what cannot be played back as one answer."""
    return bool(case.sweep) or issubclass(kind_class(judge.project, case.kind), TestKind)


def measures(question: Question, cases: Sequence[CaseResult]) -> str:
    groups = {"public": False, "hidden": True}
    means = {
        n: scoring.mean_measure([c for c in cases if c.hidden == h]) for n, h in groups.items()
    }
    shown = [f"{mean:.4g} {name}" for name, mean in means.items() if mean is not None]
    return f" ({question.measure}: {', '.join(shown)})" if question.tiers and shown else ""


def _measuring(question: Question, cases: Sequence[CaseResult]) -> Iterator[str]:
    for hidden, name in ((False, "public"), (True, "hidden")):
        group = [case for case in cases if case.hidden == hidden]
        if question.tiers and group and scoring.mean_measure(group) is None:
            yield f"it is scored by thresholds, but no {name} case gives a measure."


def _stale(judge: Judge, question: Question, case: Case) -> Iterator[str]:
    if case.path and case.expected is not None and has_filled_expected(read_text(case.path)):
        try:
            found = changed_value(case.expected, derive_expected(judge, question, case))
        except (UserError, Unsuitable) as problem:
            yield f"{case.id} is stale: {problem}"
            return
        if found:
            yield f"{case.id} is stale: expected{described(found)}. Run: grader generate"


def _memorising(
    judge: Judge, question: Question, cases: list[Case], public: list[Transcript]
) -> Iterator[str]:
    if question.fixed_answer:
        return
    if not any(case.hidden for case in cases):
        yield "it has no hidden case, so memorised answers earn full marks."
        return
    if any(case.hidden and _is_test(judge, case) for case in cases):
        return  # what a test asks cannot be told from outside
    cases = [case for case in cases if not _is_test(judge, case)]
    memorising = Judge(judge.project, runner=Memoriser(public))
    verdicts = [memorising.attempt(case, Submission({})).verdict() for case in cases]
    if share := scoring.share(question, verdicts):
        repeats = ", ".join(case.id for case in verdicts if case.hidden and case.passed)
        yield f"memorised answers earn {share:.0%}, since these repeat public cases: {repeats}."


def _junk(
    judge: Judge, question: Question, cases: list[Case], right: Mapping[str, Transcript]
) -> Iterator[str]:
    """Tries the two public cases of each kind that are quickest to play back."""
    public = sorted((c for c in cases if c.id in right), key=lambda c: len(right[c.id].calls))
    for kind in dict.fromkeys(case.kind for case in public):
        # An answer such as None or [] would leave most of the check untried.
        telling = sorted(
            (c for c in public if c.kind == kind), key=lambda c: len(repr(right[c.id].answer)) < 5
        )
        for case in telling[:2]:
            if faults := list(junk_faults(judge.project, question, case, right[case.id])):
                yield from faults
                break


def limit_faults(
    judge: Judge, question: Question, name: str, code: Submission, cases: Sequence[CaseResult]
) -> list[str]:
    """Whether a right solution comes too close to the limits. A slow case is timed twice more."""
    limits = question.limits
    by_id = {case.id: case for case in judge.cases(question)}
    seconds = {}
    for result in cases:
        times = [result.seconds]
        while len(times) < 3 and min(times) * HEADROOM > limits.seconds:
            times.append(judge.attempt(by_id[result.id], code).verdict().seconds)
        seconds[result.id] = min(times)
    single = {id: taken / (PATIENCE if by_id[id].sweep else 1) for id, taken in seconds.items()}
    slowest = max(single, key=single.__getitem__)
    total = max(sum(seconds[c.id] for c in cases if c.hidden == hidden) for hidden in (False, True))
    return [
        f"the limit is too close: {name} takes {taken:.2f} s on {what}, "
        f"and `{key}` should be {HEADROOM} times that, not {limit:g}."
        for taken, what, key, limit in (
            (single[slowest], slowest, "seconds", limits.seconds),
            (total, "its cases together", "question_seconds", limits.question_seconds),
        )
        if taken * HEADROOM > limit
    ]


def seed_faults(
    judge: Judge, questions: Sequence[Question], results: Sequence[VariantResult]
) -> list[tuple[str, str]]:
    """With other hashes and random numbers, right stays right and wrong stays wrong."""
    faults = []
    seed = judge.seed
    for question in questions:
        right = [("the reference", judge.reference, 1.0, False)]
        for tried in (s for s in results if s.question.id == question.id):
            variant = tried.variant
            if not variant.is_mistake:
                right.append((variant.name, variant.submission, variant.share, True))
            elif not _still_caught(judge, tried):
                faults.append((question.id, f"with seed {seed}, {variant.name} is not caught."))
        for name, code, share, public_only in right:
            result = judge.grade(code, [question], public_only=public_only, redact=False)
            (graded,) = result.questions
            earned = scoring.share(question, graded.cases)
            # On the public cases alone, a weak solution may earn more than on all.
            if graded.failures and share:
                case = graded.failures[0]
                change = f"the verdict on {case.id} changes: {name} fails it: {summary(case)}"
                faults.append((question.id, f"with seed {seed}, {change}"))
            elif earned < share:
                change = f"{name} earns {earned:.0%}{measures(question, graded.cases)}."
                faults.append((question.id, f"with seed {seed}, {change}"))
    return faults


def _still_caught(judge: Judge, tried: VariantResult) -> bool:
    question, code = tried.question, tried.variant.submission
    catchers = sorted((c for c in tried.result.failures if not c.hidden), key=lambda c: c.seconds)
    if catchers and catchers[0].status == TIMEOUT:
        return True  # not worth a time-out for every seed
    cases = {case.id: case for case in judge.cases(question, hidden=False)}
    if any(not judge.attempt(cases[c.id], code).verdict().passed for c in catchers if c.weight):
        return True
    return scoring.share(question, judge.grade(code, [question], public_only=True).cases) < 1
