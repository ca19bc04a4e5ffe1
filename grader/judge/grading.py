"""Grading a submission: running its cases within their budgets, and scoring them."""

from __future__ import annotations

import math
import os
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, cast

from grader.api import Case
from grader.course import tests
from grader.course.cases import load_cases, members_of
from grader.course.kinds import kind_class
from grader.course.model import Project, Question
from grader.judge import scoring
from grader.judge.budget import Budget
from grader.judge.diagnosis import UNTELLING, diagnose, read_diagnoses
from grader.judge.notes import notes_on
from grader.judge.process import new_launcher
from grader.judge.process.launcher import Launcher
from grader.judge.process.runner import ProcessRunner
from grader.judge.process.scratch import Scratch
from grader.judge.process.setup import worker_setup
from grader.judge.result import WALL_CLOCK, CaseResult, QuestionResult, Result
from grader.judge.runner import Outcome, Runner
from grader.judge.trial import Trial
from grader.submission.model import Submission, provided_sources, reference_submission
from grader.worker.protocol import ERROR, FAILED, SKIPPED


class Judge:
    """Grades any number of submissions to one project, one at a time. Close it when done."""

    def __init__(
        self,
        project: Project,
        *,
        confined: bool = False,
        launcher: Launcher | None = None,
        runner: Runner | None = None,
        seed: int = 0,
    ) -> None:
        """`launcher` may be one that was started early. `seed` varies hashes and randomness."""
        self.project = project
        self.confinement = "none"
        self.seed = seed
        self._provided = provided_sources(project)
        self._cases: dict[tuple[str, bool], list[Case]] = {}
        self._members: dict[str, list[Case]] = {}
        self._diagnoses: dict[str, Any] | None = None
        self.processes = None if runner else self._start(launcher or new_launcher(seed), confined)
        self.runner: Runner = runner or cast(Runner, self.processes)

    def _start(self, launcher: Launcher, confined: bool) -> ProcessRunner:
        scratch = Scratch()
        runner = ProcessRunner(launcher, scratch, is_trusted=not confined)
        try:
            setup = worker_setup(self.project, scratch.path)
            if confined:
                from grader.judge.sandbox.confine import prepare_confined

                self.confinement = prepare_confined(runner, setup)
            else:
                launcher.prepare(setup)
        except BaseException:
            runner.close()
            raise
        return runner

    def __enter__(self) -> Judge:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.runner.close()

    @cached_property
    def reference(self) -> Submission:
        return reference_submission(self.project)

    def cases(self, question: Question, hidden: bool = True) -> list[Case]:
        if (question.id, hidden) not in self._cases:
            self._cases[question.id, hidden] = load_cases(self.project, question, hidden)
        return self._cases[question.id, hidden]

    def attempt(
        self,
        case: Case,
        submission: Submission,
        until: float = math.inf,
        following: Iterable[Case] = (),
        ahead: dict[str, Outcome] | None = None,
        is_fresh: bool = False,
    ) -> Trial:
        """Run one case. Ask the trial for its verdict.

        Tests run together: those among `following` too, whose outcomes then wait in `ahead`.
        Other cases share a worker, unless `is_fresh`: the public ones, or a question's hidden ones.
        """
        question = next(q for q in self.project.all_questions if q.id == case.question)
        trial = self._trial(question, case)
        sources = {**submission.files, **self._provided}
        if case.kind in self.project.kinds or case.kind not in tests.KINDS:
            is_fresh |= bool(os.environ.get("GRADER_FRESH"))
            group = f"hidden {case.question}" if case.hidden else "public"
            trial.run(self.runner, sources, self.seed, until, "" if is_fresh else group)
        else:
            ahead = {} if ahead is None else ahead
            if case.id not in ahead:
                ahead |= self._run_tests(question, [case, *following], sources, until)
            trial.take(ahead[case.id], sources)
        return trial

    def _trial(self, question: Question, case: Case) -> Trial:
        if not case.sweep:
            return Trial(kind_class(self.project, case.kind), question, case)
        from grader.judge.sweep import Sweep

        if case.sweep not in self._members:
            self._members[case.sweep] = members_of(self.project, question, case)
        members = self._members[case.sweep]
        kinds = {name: kind_class(self.project, name) for name in {each.kind for each in members}}
        return Sweep(question, case, [Trial(kinds[each.kind], question, each) for each in members])

    def _is_doubtful(self, trial: Trial, is_first_failure: bool) -> bool:
        """Whether a failure could be the doing of an earlier case, or of a busy laptop."""
        result = trial.verdict()
        if result.reason == WALL_CLOCK:
            return self.confinement == "none"  # a class run has its own second try
        is_telling = result.status in (FAILED, ERROR) and result.reason not in UNTELLING
        return (
            is_first_failure
            and trial.outcome.was_reused
            and (is_telling or result.reason == "memory")
        )

    def _run_tests(
        self, question: Question, cases: list[Case], sources: Mapping[str, bytes], until: float
    ) -> dict[str, Outcome]:
        from grader.judge.suites.running import run_tests
        from grader.judge.suites.student_tests import judge_tests

        runner, first = cast(Any, self.processes or self.runner), cases[0]
        if first.kind == tests.STUDENT_TESTS:
            return {first.id: judge_tests(runner, self.project, question, first, sources, until)}
        group = [
            c
            for c in cases
            if (c.question, c.kind, c.hidden) == (first.question, first.kind, first.hidden)
        ]
        return run_tests(runner, self.project, question, group, sources, self.seed, until)

    def grade(
        self,
        submission: Submission,
        questions: Sequence[Question] | None = None,
        *,
        public_only: bool = False,
        picked: Sequence[Case] = (),
        known: Mapping[str, CaseResult] | None = None,
        pictures: bool = False,
        redact: bool = True,
        wall_seconds_each: float = math.inf,
        progress: Callable[[int, int, Case], None] | None = None,
    ) -> Result:
        """Grade some questions, by default all; or only the `picked` cases, hiding nothing.

        Cases in `known` keep that verdict and are not run. `pictures` draws public failures.
        Without `redact`, hidden cases keep their messages, for the staff's eyes only.
        `wall_seconds_each` caps each question, for hosts that cut the whole run short.
        """
        if picked:
            questions = [q for q in self.project.questions if q.id in {c.question for c in picked}]
        questions = questions or self.project.questions
        cases = list(picked) or [c for q in questions for c in self.cases(q, not public_only)]
        order = {question.id: number for number, question in enumerate(questions)}
        # No public worker may start after a hidden one, lest it pass on what that one saw.
        cases.sort(
            key=lambda case: (case.hidden, order[case.question], case.corner, bool(case.sweep))
        )
        budgets = {question.id: Budget(question, wall_seconds_each) for question in questions}
        results: dict[str, list[CaseResult]] = {question.id: [] for question in questions}
        for question in (question for question in questions if question.forbid):
            from grader.judge.forbidding import forbidden_use

            if found := forbidden_use(self.runner, question, submission.files, self._provided):
                results[question.id].append(found._replace(weight=0, required=True))
        ahead: dict[str, Outcome] = {}
        failing: set[tuple[str, bool, bool]] = set()
        is_fresh = False
        for done, case in enumerate(cases):
            if progress:
                progress(done, len(cases), case)
            budget, began = budgets[case.question], time.monotonic()
            result = (known or {}).get(case.id)
            if skipped := budget.refusal(case):
                result = skipped
            elif result is None or result.status == SKIPPED:
                following = (c for c in islice(cases, done + 1, None) if c.id not in (known or {}))
                until = began + budget.wall_seconds
                trial = self.attempt(case, submission, until, following, ahead, is_fresh)
                if self._is_doubtful(
                    trial, (case.question, case.hidden, case.corner) not in failing
                ):
                    trial = self.attempt(case, submission, until, is_fresh=True)
                    is_fresh |= trial.verdict().passed
                if not trial.verdict().passed:
                    failing.add((case.question, case.hidden, case.corner))
                result = trial.verdict()
                if pictures and (picked or not (case.hidden or result.passed)):
                    result = result._replace(pictures=trial.pictures())
            budget.spend(result, time.monotonic() - began)
            results[case.question].append(result.redacted() if redact and not picked else result)
        if self.processes:
            self.processes.release()
        return Result(
            self.project.id,
            self.project.title,
            tuple(
                self._conclude(question, submission, results, bool(picked))
                for question in questions
            ),
            "cases" if picked else "public" if public_only else "all",
            self.confinement,
            submission.notes,
        )

    def _conclude(
        self,
        question: Question,
        submission: Submission,
        results: Mapping[str, list[CaseResult]],
        picked: bool,
    ) -> QuestionResult:
        cases = results[question.id]
        mistake = diagnosis = ""
        if not picked and not all(case.passed for case in cases):
            if self._diagnoses is None:
                self._diagnoses = read_diagnoses(self.project)
            solved = [id for id, own in results.items() if own and all(c.passed for c in own)]
            mistake, diagnosis = diagnose(self._diagnoses.get(question.id, {}), cases, solved)
        score = scoring.score(question, cases)
        notes = tuple(notes_on(self.project, question, results, picked))
        doubt = ""
        if score and question.most_constants:
            from grader.judge.stored_data import stored_data

            doubt = stored_data(self.project, question, submission.files)
            notes += (f"{doubt}, so the staff will read it before this counts.",) * bool(doubt)
        return QuestionResult(
            question.id,
            question.title,
            score,
            question.case_points,
            tuple(cases),
            notes,
            mistake,
            diagnosis,
            question.by_hand,
            question.extra_credit,
            doubt,
        )
