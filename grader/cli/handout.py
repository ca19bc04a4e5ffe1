"""`grader handout`"""

import argparse
from pathlib import Path

from grader.cli import options
from grader.packaging.handout import write_handout


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_project(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER_OR_ZIP")


def run(args: argparse.Namespace) -> int:
    project = options.released_project_of(args)
    count = write_handout(project, args.output)
    print(f"Wrote {args.output}: {count} files of {project.id}, with no solution or hidden case.")
    if fixed := [question.id for question in project.questions if question.fixed_answer]:
        print(
            f"The answers to {', '.join(fixed)} are fixed, so a student can find them from the "
            "public cases, by trial if not by reading."
        )
    return 0
