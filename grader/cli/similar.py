"""`grader similar`: list the submissions of a class run that closely match."""

from __future__ import annotations

import argparse
from pathlib import Path

from grader.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="RUN_FOLDER", help="made by `grader class`")


def run(args: argparse.Namespace) -> int:
    from tabulate import tabulate

    from grader.classroom.people import printable
    from grader.classroom.run.folder import RunFolder
    from grader.classroom.similarity.report import Comparison
    from grader.course.loading import load_course, load_project
    from grader.report.html import write_page

    folder = RunFolder(args.folder)
    class_run = folder.load()
    root = Path(class_run.course)
    course = load_course(root) if (root / "course.yaml").is_file() else options.course_of(args)
    comparison = Comparison(load_project(course, class_run.project), folder, class_run)
    report = args.folder / "similar.html"
    write_page(report, comparison.page())

    for note in comparison.notes:
        print(printable(note))
    header, rows = comparison.table()
    if rows:
        print(tabulate([map(printable, row) for row in rows], header, disable_numparse=True))
        print(f"\nThe matching lines are in {report}. Read them before you conclude anything.")
    else:
        print("No submissions match closely.")
    return 0
