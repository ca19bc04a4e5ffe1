"""`grader export`: a class run's grades as a file that an LMS imports."""

from __future__ import annotations

import argparse
from decimal import Decimal
from pathlib import Path

from grader.classroom import exports
from grader.classroom.export.plan import Cell, current_run, plan_export
from grader.classroom.export.write import write_exports
from grader.classroom.gradebook.feedback import moodle_feedback_zip
from grader.classroom.gradebook.grades import final_grades
from grader.classroom.rosters import Student, read_roster
from grader.classroom.run.folder import RunFolder
from grader.classroom.tables import figure, number
from grader.errors import UserError

TARGETS = ("canvas", "moodle", "brightspace", "blackboard", "csv")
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
    source = args.roster or folder.roster
    roster = read_roster(source) if args.roster or source.exists() else None
    item, points = None, args.points
    if args.to != "csv" and (roster is None or roster.lms != args.to):
        raise UserError(
            f"This needs the gradebook as {args.to.title()} exports it, for the students' ids, "
            "the column and the grades already there. Give it with --roster."
        )
    if roster and (args.to != "csv" or args.column):
        item = exports.choose_item(roster, args.column)
        points = points or item.points
        if not points:
            raise UserError(f"The gradebook gives {item.title} no points. Give them with --points.")
    if roster and item and args.to != "csv":
        places = exports.places_in(roster, item)
    else:
        places = [Cell(Student(grade.row.id)) for grade in grades if grade.row.on_roster]
    plan = plan_export(
        grades, args.to, places, points, zero_missing=args.zero_missing, overwrite=args.overwrite
    )
    if not plan.changes:
        raise UserError("\n".join(["There is no grade to export.", *plan.report()]))
    if roster and item and args.to != "csv":
        content = exports.gradebook_file(roster, item, plan)
    else:
        content = exports.plain_file(plan, points, exports.plain_dialect(roster))
    files = {args.output: content}
    feedback = args.output.parent / f"{args.output.stem}-feedback.zip"
    if args.to == "moodle":
        files[feedback] = moodle_feedback_zip(folder, class_run, plan)
    write_exports(files, folder, source)
    column = f" for {item.title}" if item and args.to != "moodle" else ""
    out_of = figure(points or grades[0].out_of)
    print(f"Wrote {len(plan.changes)} grades{column}, out of {out_of}, to {args.output}.")
    if points and points != grades[0].out_of:
        print(f"They are scaled from the project's {figure(grades[0].out_of)} points.")
    if args.to == "moodle":
        print(f"Wrote their feedback to {feedback}.")
        plan.notes.append("Moodle skips a grade that changed after the worksheet was downloaded.")
    elif args.to != "csv" and not args.roster:
        plan.notes.append(
            "If anyone was graded or excused since the run's roster, export with a new --roster."
        )
    if args.to == "canvas" and any(change.grade.penalty for change in plan.changes):
        plan.notes.append("These scores include our late penalty. Keep Canvas's switched off.")
    for line in plan.report():
        print(line)
    return 0
