"""`grader export`: a class run's grades as a file that an LMS imports."""

from __future__ import annotations

import argparse
from decimal import Decimal
from pathlib import Path

from grader.classroom.export.plan import current_run
from grader.classroom.export.write import Request, export
from grader.classroom.gradebook.grades import final_grades
from grader.classroom.lms import SYSTEMS
from grader.classroom.run.folder import RunFolder
from grader.classroom.tables import number

TARGETS = (*sorted(lms.name for lms in SYSTEMS if lms.takes_grades), "csv")
_EXAMPLES = """\
examples:
  grader export runs/search --to canvas --column "Project 1" -o canvas.csv
  grader export runs/search --to csv --drop q8 --zero-missing -o scores.csv"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLES
    add_export_arguments(parser)
    parser.add_argument("--to", required=True, choices=TARGETS, type=str.lower)
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE")
    parser.add_argument("--column", metavar="NAME", help="the assignment's title or id")
    parser.add_argument("--points", type=_points, help="scale to this, not to the column's points")
    parser.add_argument(
        "--roster", type=Path, metavar="FILE", help="a newer gradebook export than the run's"
    )


def add_export_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("run_folder", type=Path, metavar="RUN_FOLDER")
    parser.add_argument(
        "--drop", action="append", default=[], metavar="QUESTION", help="do not count a question"
    )
    parser.add_argument(
        "--as-graded", action="store_true", help="even if the course has changed since the run"
    )
    parser.add_argument(
        "--zero-missing", action="store_true", help="give 0 to those who handed nothing in"
    )
    parser.add_argument(
        "--overwrite", action="store_true", help="replace grades that the LMS already has"
    )


def _points(text: str) -> Decimal:
    value = number(text)
    if value is None or value <= 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive number")
    return value


def run(args: argparse.Namespace) -> int:
    folder = RunFolder(args.run_folder)
    class_run = current_run(folder, args.as_graded)
    grades = final_grades(folder, class_run, args.drop)
    request = Request(
        args.to,
        args.output,
        args.column,
        args.points,
        args.roster,
        args.zero_missing,
        args.overwrite,
    )
    print(*export(folder, class_run, grades, request), sep="\n")
    return 0
