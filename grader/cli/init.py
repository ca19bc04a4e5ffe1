"""`grader init`"""

import argparse
from pathlib import Path

from grader.authoring.scaffold.start import init_course
from grader.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    parser.add_argument(
        "-p", "--project", action="append", default=[], help="only this project; may be repeated"
    )
    options.add_jobs(parser)


def run(args: argparse.Namespace) -> int:
    names = []
    for project in init_course(args.folder, args.project, args.jobs):
        names.append(project.id)
        print(f"{project.id}: drew hidden cases from a new secret seed", flush=True)
    name = "PROJECT" if len(names) > 1 else names[0]
    print(
        f"\nYour course is in {args.folder}. Keep it private: it holds the solutions.\n"
        f"Next, in that folder:\n  grader list\n  grader verify -p {name}\n"
        f"  grader handout -p {name} -o {name}.zip"
    )
    return 0
