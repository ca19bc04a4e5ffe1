"""Options that several commands share. Imports are late, so that `--help` needs no library."""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from grader.errors import UserError

if TYPE_CHECKING:
    from grader.course.model import Course, Project, Question


def add_project(parser: argparse.ArgumentParser, default: str = "the course's default") -> None:
    parser.add_argument("-p", "--project", help=f"the project; otherwise {default}")


def add_questions(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-q",
        "--question",
        action="extend",
        nargs="+",
        default=[],
        metavar="Q",
        help="only this question, such as q3; may be repeated",
    )


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        type=positive,
        default=os.cpu_count() or 1,
        metavar="N",
        help="how many processes work at once; otherwise one for each core",
    )


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


def course_of(args: argparse.Namespace) -> Course:
    """The course in or above the working folder, or else the bundled one."""
    course, is_chosen = _found(args)
    if not is_chosen:
        print("No course.yaml is here or above, so this is the bundled course.", file=sys.stderr)
    return course


def project_of(args: argparse.Namespace) -> Project:
    return _loaded(course_of(args), args.project)


def own_course_of(args: argparse.Namespace) -> Course:
    """The course, for a command that writes to it."""
    course, is_chosen = _found(args)
    if course.is_handout:
        raise UserError("This is a handout. Run the command in the course's own folder.")
    if not is_chosen:
        raise UserError(
            "There is no course here. Go to the folder that holds your course.yaml, or make a "
            "course with: grader init DIR"
        )
    return course


def released_project_of(args: argparse.Namespace) -> Project:
    """The project, for a command whose output reaches students or a gradebook."""
    course, is_chosen = _found(args)
    # The bundled course has the same project names, and must not stand in for one just below.
    below = [] if is_chosen else [path.parent for path in Path.cwd().glob("*/course.yaml")]
    if own := [f for f in below if (f / "reference").is_dir() and not (f / "grader").is_dir()]:
        raise UserError(
            f"There is no course here, but there is one in {own[0].name}. Run it there."
        )
    return _loaded(own_course_of(args) if is_chosen else course_of(args), args.project)


def handout_of(args: argparse.Namespace) -> Course:
    """The course, for a student's command, to which the bundled one is of no use."""
    course, is_chosen = _found(args)
    if not is_chosen:
        raise UserError("There is no handout here. Run this in the folder of one.")
    return course


def _found(args: argparse.Namespace) -> tuple[Course, bool]:
    """The course, and whether the user chose it, by the working folder or by its grader.py."""
    from grader.course.loading import PACKAGE, find_course

    course = find_course(Path(args.home) if args.home else None)
    is_chosen = Path.cwd().resolve().is_relative_to(course.root) or args.home == str(course.root)
    return course, is_chosen and not course.root.is_relative_to(PACKAGE)


def projects_of(course: Course, args: argparse.Namespace) -> list[Project]:
    """The named project; or all of them, unless questions of the default one were named."""
    if args.project or getattr(args, "question", None) or not course.project_ids:
        return [_loaded(course, args.project)]
    return [_loaded(course, name) for name in course.project_ids]


def questions_of(project: Project, args: argparse.Namespace) -> list[Question]:
    names = [name for given in args.question for name in given.split(",") if name]
    chosen = {project.question(name).id for name in names}
    return [question for question in project.questions if question.id in chosen or not chosen]


def require_cases(question: Question) -> None:
    if not question.functions:
        raise UserError(f"{question.id} has no cases to run: a person marks {question.answer}.")


def _loaded(course: Course, name: str | None) -> Project:
    """With the lists of its tests brought up to date."""
    from grader.course.loading import load_project
    from grader.course.tests import uses_tests

    project = load_project(course, name)
    if not course.is_handout and uses_tests(project):
        from grader.judge.listing import refresh_listings

        refresh_listings(project)
    return project
