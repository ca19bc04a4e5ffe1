"""`grader canvas`: post a class run's scores and feedback over the Canvas API."""

from __future__ import annotations

import argparse
import os

from grader.cli.export import add_export_arguments
from grader.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_export_arguments(parser)
    parser.add_argument(
        "address", metavar="ASSIGNMENT_URL", help="https://HOST/courses/ID/assignments/ID"
    )
    parser.add_argument("--post", action="store_true", help="write the changes, not just show them")
    parser.add_argument("--no-comments", action="store_true", help="post scores without feedback")
    parser.add_argument(
        "--timeout", type=float, default=30, metavar="SECONDS", help="for each request (default 30)"
    )


def run(args: argparse.Namespace) -> int:
    from grader.classroom.export.plan import current_run
    from grader.classroom.gradebook.grades import final_grades
    from grader.classroom.run.folder import RunFolder

    try:
        from grader.classroom.export.posting import plan_posts, send
        from grader.classroom.lms.canvas_api import CanvasAssignment
    except ModuleNotFoundError as error:
        raise UserError("This needs canvasapi: pip install canvasapi") from error

    token = os.environ.get("CANVAS_TOKEN", "").strip()
    if not token:
        raise UserError("Put a Canvas access token in the environment variable CANVAS_TOKEN.")
    if not 0 < args.timeout <= 3600:
        raise UserError("--timeout runs from above 0 to 3600 seconds.")
    folder = RunFolder(args.run_folder)
    class_run = current_run(folder, args.as_graded)
    grades = final_grades(folder, class_run, args.drop)
    assignment = CanvasAssignment(args.address, token, args.timeout)
    posts, plan = plan_posts(
        assignment,
        folder,
        grades,
        comments=not args.no_comments,
        zero_missing=args.zero_missing,
        overwrite=args.overwrite,
    )
    unchanged = len(plan.entries) - len(posts)
    print(f"{assignment}: {len(posts)} to change, {unchanged} up to date.")
    for line in [*(f"  {post}" for post in posts), *plan.report()]:
        print(line, flush=True)
    if not args.post:
        print("Nothing was written. Add --post to write these changes.")
        return 0
    failures = send(assignment, posts)
    print(f"Posted {len(posts) - len(failures)} of {len(posts)}.")
    for failure in failures:
        print(f"  {failure}")
    if failures:
        print("Run this again to post the rest; nothing is posted twice.")
    return 1 if failures else 0
