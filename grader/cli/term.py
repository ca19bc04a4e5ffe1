"""`grader term`: one table over several class runs."""

from __future__ import annotations

import argparse
from pathlib import Path

from grader.classroom.export.term import write_term
from grader.errors import UserError

_EXAMPLES = """\
examples:
  grader term runs/search runs/csp -o term.csv
  grader term runs/* --zero-missing -o term.csv"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLES
    add = parser.add_argument
    add("run_folders", nargs="+", type=Path, metavar="RUN_FOLDER")
    add("-o", "--output", required=True, type=Path, metavar="FILE", help="the CSV to write")
    add("--as-graded", action="store_true", help="even if the course has changed since a run")
    add("--zero-missing", action="store_true", help="give 0 to those who handed nothing in")


def run(args: argparse.Namespace) -> int:
    if args.output.suffix.lower() == ".xlsx":
        raise UserError("The table is a CSV file. End its name in .csv.")
    print(*write_term(args.run_folders, args.output, args.as_graded, args.zero_missing), sep="\n")
    return 0
