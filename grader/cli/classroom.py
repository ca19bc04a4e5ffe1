"""`grader class`: grade a whole class."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from tabulate import tabulate

from grader.classroom.class_run import Report, run_class
from grader.classroom.gradebook import summary
from grader.classroom.people import describe, printable
from grader.classroom.run.folder import RunFolder
from grader.cli import options

MOST_LINES = 30
_EXAMPLES = """\
examples:
  grader class submissions.zip -p search --roster gradebook.csv -o runs/search
  grader class folders/ -p search -o runs/search --scheduler tcp://HOST:8786

Repeat the command to resume a run, or to regrade whatever has changed."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLES
    add = parser.add_argument
    add("download", type=Path, metavar="DOWNLOAD", help="the folder or zip of all submissions")
    options.add_project(parser)
    add("--roster", type=Path, metavar="FILE", help="the LMS's gradebook export, or a plain CSV")
    add("-o", "--output", required=True, type=Path, metavar="RUN_FOLDER", help="where results go")
    options.add_jobs(parser)
    add("--scheduler", metavar="ADDRESS", help="grade on this Dask cluster instead")
    add("--unconfined", action="store_true", help="trust every submission with this whole account")


def run(args: argparse.Namespace) -> int:
    project, confined = options.released_project_of(args), not args.unconfined
    folder = RunFolder(args.output)
    try:
        report = run_class(
            project, args.download, args.roster, folder, confined, args.jobs, args.scheduler
        )
    except KeyboardInterrupt:
        print("\nInterrupted. Repeat the command to resume.", file=sys.stderr)
        return 130
    _show(report, folder)
    return 0


def _show(report: Report, folder: RunFolder) -> None:
    print(f"{report.lms.title()} download: {summary.headline(report.grades)}.")
    print(f"Ran {report.cases_run} cases of {report.submissions_run} submissions.")
    for note in report.notes:
        print(printable(note))
    if trouble := summary.troubled(report.grades):
        print(f"\nFor you to look at ({len(trouble)}; all are in grades.csv):")
        for grade in trouble[:MOST_LINES]:
            print(printable(f"  {describe(grade.row)}, {grade.status}: {grade.problem}"))
    if report.moves:
        print(f"\nScores that moved ({len(report.moves)}; all are in changes.csv):")
        rows = [list(map(printable, row)) for row in report.moves[:MOST_LINES]]
        print(tabulate(rows, summary.MOVES_HEADER, disable_numparse=True))
    elif report.moves is not None:
        print("No score moved.")
    print(f"\nSee grades.csv, summary.html and feedback/ in {folder.path}")
    print(f"To review and mark in the browser: grader review {folder.path}")
