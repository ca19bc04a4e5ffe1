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
    from grader.classroom.similarity.report import Comparison, unfinished_page
    from grader.course.loading import load_course, load_project
    from grader.report.html import write_page

    folder = RunFolder(args.folder)
    folder.load()  # before anything is written to a folder that may hold no run
    report = folder.similar
    with folder.claimed():  # or a regrade could overtake the comparison
        write_page(report, unfinished_page())  # an older result must not outlive a failure
        class_run = folder.load()
        root = Path(class_run.course)
        course = load_course(root) if (root / "course.yaml").is_file() else options.course_of(args)
        comparison = Comparison(load_project(course, class_run.project), folder, class_run)
        write_page(report, comparison.page())

    for note in comparison.notes:
        print(printable(note))
    header, rows = comparison.table()
    if rows:
        cells = [list(map(printable, row)) for row in rows]
        print(tabulate(cells, header, disable_numparse=True, maxcolwidths=[None, 50, 40]))
        print(f"\nThe files are in {report}. Read them before you conclude anything.")
    else:
        print("No submissions match closely.")
    return 0
