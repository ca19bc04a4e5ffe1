"""`grader new`"""

import argparse
from pathlib import Path

from grader.authoring.scaffold.start import new_project
from grader.cli import options
from grader.errors import short_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="PROJECT")
    options.add_jobs(parser)
    parser.epilog = "Outside a course, this makes the working folder a course."


def run(args: argparse.Namespace) -> int:
    in_course = any((f / "course.yaml").is_file() for f in (Path.cwd(), *Path.cwd().parents))
    root = options.own_course_of(args).root if in_course else Path.cwd()
    project = new_project(root, args.name, args.jobs)
    print(
        f"Made the project {project.id}.\n"
        f"  Solution, assignment, mistakes, generators: {short_path(project.reference_folder)}\n"
        f"  Questions and cases: {short_path(project.folder)}\n"
        "After each change run: grader template, grader generate, grader verify"
    )
    return 0
