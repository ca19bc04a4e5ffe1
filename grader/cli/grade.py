"""Grading: what `python grader.py` does with no command."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from grader.cli import options
from grader.errors import UserError, short_path
from grader.judge.process.launcher import Launcher
from grader.worker.protocol import GRADER_ERROR

if TYPE_CHECKING:
    from grader.course.model import Project
    from grader.judge.grading import Judge
    from grader.judge.result import Result
    from grader.submission.model import Submission

_CONFINING = ("psutil", "pyseccomp")  # a student's install goes without


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_project(parser)
    options.add_questions(parser)
    add = parser.add_argument
    add("-t", "--test", action="append", default=[], metavar="Q/CASE", help="only this case")
    add_code_arguments(parser)
    add("--public", action="store_true", help="leave out the hidden cases")
    add("--json", type=Path, metavar="FILE", help="also write the result as JSON")
    add("--html", type=Path, metavar="FILE", help="also write a page with the failures drawn")
    add("--debug", action="store_true", help="run one case with no limits, for a debugger")


def add_code_arguments(parser: argparse.ArgumentParser) -> None:
    """The options that say whose code runs; `chosen_code` reads them."""
    whose = parser.add_mutually_exclusive_group().add_argument
    whose("--submission", type=Path, metavar="PATH", help="grade this folder or zip, confined")
    whose("--reference", action="store_true", help="grade the reference solution (staff)")
    whose("--variant", metavar="NAME", help="grade a known mistake or alternative (staff)")
    parser.add_argument(
        "--unconfined", action="store_true", help="trust the submission with this whole account"
    )


def run(args: argparse.Namespace) -> int:
    if args.debug:
        return _debug(args)
    result = _grade(args, args.launcher)
    _report(result, args)
    if result.score is None:
        return 2
    if result.scope == "cases":
        return 0 if all(case.passed for case in result.cases) else 1
    return 0 if result.full_marks else 1


def chosen_code(project: Project, args: argparse.Namespace) -> tuple[Submission, str]:
    """The code to grade, and what to call it."""
    from grader.submission.model import reference_submission

    if args.reference or args.variant:
        reference = reference_submission(project)
        if args.reference:
            return reference, "the reference solution"
        from grader.authoring.variants import find_variant

        return find_variant(project, args.variant).submission, f"the variant {args.variant}"
    from grader.submission.find import read_work

    if args.submission:
        found = read_work(project, args.submission)
        return found, str(args.submission)
    folder = working_folder(project)
    found = read_work(project, folder, in_place=True)
    return found, "your files" if project.course.is_handout else short_path(folder)


def working_folder(project: Project) -> Path:
    folder = project.course.root if project.course.is_handout else project.template_folder
    if not folder.is_dir():
        raise UserError(f"{short_path(folder)} does not exist yet. Make it with: grader template")
    return folder


def must_confine(args: argparse.Namespace) -> bool:
    return bool(args.submission) and not args.unconfined


def open_judge(project: Project, args: argparse.Namespace, launcher: Launcher | None) -> Judge:
    from grader.judge.grading import Judge

    try:
        return Judge(project, confined=must_confine(args), launcher=launcher)
    except ModuleNotFoundError as error:
        if error.name not in _CONFINING:
            raise
        raise UserError(
            "--submission confines the code, for which some packages are missing. Install them "
            f"with:\n  python -m pip install {' '.join(_CONFINING)}\n"
            "If the code is your own, add --unconfined instead."
        ) from error


def _grade(args: argparse.Namespace, launcher: Launcher) -> Result:
    project = options.project_of(args)
    questions = options.questions_of(project, args)
    from grader.course.cases import find_case, load_cases
    from grader.course.versions import version_notes
    from grader.report.screen import progress_line

    picked = list({case.id: case for case in (find_case(project, n) for n in args.test)}.values())
    if picked and args.question:
        picked += [c for q in questions for c in load_cases(project, q, False) if c not in picked]
    if args.public and any(case.hidden for case in picked):
        raise UserError("--public leaves out the hidden case that -t names.")
    submission, name = chosen_code(project, args)
    public_only = args.public or project.course.is_handout
    scope = "" if picked else ", public cases" if public_only else ", public and hidden cases"
    with open_judge(project, args, launcher) as judge, progress_line() as progress:
        print(f"Grading {project.id}: {name}{scope}\n", flush=True)
        result = judge.grade(
            submission,
            questions,
            public_only=public_only,
            picked=picked,
            pictures=bool(args.html),
            progress=progress,
        )
    if args.submission and submission.stamp and not project.course.is_handout:
        from grader.packaging.handout import CurrentVersion
        from grader.student.manifest import OLD_HANDOUT

        if CurrentVersion(project).outdates(submission):
            result = result._replace(notes=(*result.notes, OLD_HANDOUT))
    notes = (*result.notes, *version_notes(project.course.root))
    return result._replace(command=command(project, args), notes=notes)


def command(project: Project, args: argparse.Namespace) -> str:
    """What reruns this grading from the same folder, before any -q or -t."""
    words = ["python", sys.argv[0]] if args.home else ["grader"]
    if project.id != project.course.settings.get("default_project"):
        words += ["-p", project.id]
    words += ["--submission", str(args.submission)] if args.submission else []
    words += ["--variant", args.variant] if args.variant else []
    words += [f"--{flag}" for flag in ("reference", "unconfined") if getattr(args, flag)]
    if sys.platform == "win32":
        from subprocess import list2cmdline as join
    else:
        from shlex import join
    return join(words)


def _report(result: Result, args: argparse.Namespace) -> None:
    from grader.report.screen import print_report
    from grader.report.terminal import result_text

    try:
        if args.json:
            from grader.report.json_report import write_json

            write_json(args.json, result)
        if args.html:
            from grader.report.html import result_page, write_page

            write_page(args.html, result_page(result))
    finally:  # a file that cannot be written must not cost the report, nor the other way round
        print_report(result_text(result))
    if args.html:
        print(f"\nOpen {args.html} in a browser to see this with pictures.")


def _debug(args: argparse.Namespace) -> int:
    from grader.course.cases import find_case
    from grader.judge.grading import Judge
    from grader.judge.in_process import InProcessRunner
    from grader.report.screen import print_report
    from grader.report.terminal import case_text

    if args.json or args.html:
        raise UserError("--debug records no score, so it writes no --json or --html.")
    if must_confine(args):
        raise UserError("--debug cannot confine a submission. If you trust it, add --unconfined.")
    project = options.project_of(args)
    submission, _ = chosen_code(project, args)
    if len(args.test) == 1:
        case = find_case(project, args.test[0])
    elif len(args.question) == 1 and not args.test:
        question = project.question(args.question[0])
        options.require_cases(question)
        with Judge(project, launcher=args.launcher) as judge:
            failures = judge.grade(submission, [question], public_only=True).questions[0].failures
            first = judge.cases(question, False)[0]
            case = find_case(project, failures[0].rerun_id) if failures else first
    else:
        raise UserError("--debug runs one case. Name it with -t, or its question with -q.")
    if case.hidden:
        raise UserError("--debug runs public cases only.")
    print(f"Debugging {case.id}: no limits, and no score.\n", flush=True)
    judge = Judge(project, runner=InProcessRunner(project.imports, submission.folder))
    verdict = judge.attempt(case, submission).verdict()
    print_report(case_text(verdict, command(project, args), alone=True))
    return 2 if verdict.status == GRADER_ERROR else 0 if verdict.passed else 1
