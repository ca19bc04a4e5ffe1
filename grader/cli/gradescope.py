"""`grader gradescope`: build the autograder zip."""

from __future__ import annotations

import argparse
from pathlib import Path

from grader.cli import options
from grader.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_project(parser)
    add = parser.add_argument
    add(
        "-o",
        "--output",
        type=Path,
        default=Path("autograder.zip"),
        metavar="ZIP",
        help="where to write it; otherwise autograder.zip",
    )
    add(
        "--minutes",
        type=options.positive,
        default=10,
        metavar="N",
        help="the assignment's time-out on Gradescope; otherwise 10",
    )
    add(
        "--memory-mb",
        type=options.positive,
        default=768,
        metavar="N",
        help="the memory of its container; otherwise 768",
    )


def run(args: argparse.Namespace) -> int:
    from grader.files import write_report
    from grader.packaging.gradescope.build import OVERHEAD_MB, autograder_zip

    if args.output.suffix.lower() != ".zip":
        raise UserError(f"Gradescope takes a zip, so {args.output} should end in .zip.")
    project = options.released_project_of(args)
    needed = max(question.limits.memory_mb for question in project.questions) + OVERHEAD_MB
    if needed > args.memory_mb:
        raise UserError(
            f"The memory that {project.id} promises students takes a container of {needed} MB. "
            "Choose one on Gradescope and name it with --memory-mb, or lower memory_mb in "
            "project.yaml."
        )
    content = autograder_zip(project, 60 * args.minutes, args.memory_mb)
    write_report(args.output, content, b"run_autograder", b"grader/judge/")
    points = sum(q.case_points for q in project.questions if not q.extra_credit)
    print(
        f"Wrote {args.output} for {project.id}. It holds the hidden cases: keep it from students."
    )
    print(f"On Gradescope, set the autograder's points to {points:g} and upload it.")
    for question in (q for q in project.questions if q.answer or q.rubric):
        print(f"Add {question.id} to the outline, worth {question.by_hand:g}, to mark by hand.")
    if any(question.extra_credit for question in project.questions):
        print("For extra credit to count, let the score pass the autograder's points.")
    if project.id in project.course.settings.get("late", {}):
        print("It deducts nothing for lateness: course.yaml's policy is for `grader class`.")
    return 0
