"""`grader import-berkeley`"""

import argparse
from collections import Counter
from pathlib import Path

from grader.authoring.berkeley.importing import import_tests
from grader.authoring.generate.update import change_line
from grader.cli import options
from grader.course.loading import load_project
from grader.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help="with .test and .solution files in or below it"
    )
    options.add_project(parser)
    options.add_jobs(parser)


def run(args: argparse.Namespace) -> int:
    project = load_project(options.own_course_of(args), args.project)
    counts: Counter[str] = Counter()
    for change in import_tests(project, args.folder, args.jobs):
        if change.verb != "same":
            print(change_line(change), flush=True)
        if change.path.suffix != ".json":  # the diagnoses are no case
            counts["up to date" if change.verb == "same" else change.verb] += 1
    if set(counts) == {"skipped"}:
        raise UserError(f"Nothing could be imported into {project.id}. Is -p the right project?")
    print(f"{project.id}: {', '.join(f'{count} {verb}' for verb, count in counts.items())}.")
    return int("wrong" in counts)
