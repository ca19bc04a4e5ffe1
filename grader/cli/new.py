"""`grader new`"""

import argparse
from pathlib import Path

from grader.authoring.scaffold.bringing import bring_in
from grader.authoring.scaffold.given import Assignment
from grader.authoring.scaffold.start import new_project
from grader.authoring.verify.findings import verify
from grader.authoring.verify.text import findings_text
from grader.cli import options
from grader.course.model import Project
from grader.errors import UserError, short_path

_EXAMPLES = """\
examples:
  grader new warmup                                            a small example to edit
  grader new stats --solution stats.py --tests test_stats.py   an assignment that you have

Outside a course, this makes the working folder a course."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="PROJECT")
    for option, purpose in (
        ("--solution", "your solution: modules, scripts or notebooks"),
        ("--tests", "pytest, unittest, doctest or otter files, or an nbgrader notebook"),
        ("--hidden", "tests, and their files, that students do not get"),
        ("--stub", "what students start from; otherwise it is made from the solution"),
        ("--data", "any other file that the tests or the solution need"),
    ):
        parser.add_argument(
            option, nargs="+", action="extend", default=[], type=Path, metavar="FILE", help=purpose
        )
    options.add_jobs(parser)
    parser.epilog = _EXAMPLES


def run(args: argparse.Namespace) -> int:
    in_course = any((f / "course.yaml").is_file() for f in (Path.cwd(), *Path.cwd().parents))
    root = options.own_course_of(args).root if in_course else Path.cwd()
    given = args.solution, args.tests, args.hidden, args.stub, args.data
    notes: list[str] = []
    if not any(given):
        project = new_project(root, args.name, args.jobs)
    elif args.solution and (args.tests or args.hidden):
        project, notes = bring_in(root, args.name, Assignment(*given), args.jobs)
    else:
        raise UserError("To bring an assignment in, give both --solution and --tests.")
    print(
        f"Made the project {project.id}.\n"
        f"  Solution, assignment, mistakes, generators: {short_path(project.reference_folder)}\n"
        f"  Questions and cases: {short_path(project.folder)}"
    )
    if shipped := [*project.provided, *project.data]:
        print(f"  Students also get: {', '.join(shipped)}")
    for note in notes:
        print(f"  Note: {note}")
    status = _report(project, args.jobs) if any(given) else 0
    print("After each change run: grader template, grader generate, grader verify")
    return status


def _report(project: Project, jobs: int) -> int:
    findings = verify(project, project.questions, 0, jobs)
    print("\nWhat `grader verify` says so far:\n", *map(findings_text, findings), "", sep="\n")
    return int(not all(case.passed for found in findings for case in found.reference))
