"""`grader list`"""

import argparse

from tabulate import tabulate

from grader.cli import options
from grader.course.cases import case_ids, load_cases
from grader.course.model import Project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_project(parser, default="all")
    options.add_questions(parser)
    parser.epilog = "With -q, it lists that question's public cases."


def run(args: argparse.Namespace) -> int:
    projects = options.projects_of(options.course_of(args), args)
    print("\n\n".join(_cases(p, args) if args.question else _questions(p) for p in projects))
    return 0


def _questions(project: Project) -> str:
    kinds = (False,) if project.course.is_handout else (False, True)
    rows = [
        [
            question.id,
            question.title + " (extra credit)" * question.extra_credit,
            question.points,
            *(len(case_ids(project, question, hidden)) for hidden in kinds),
            ", ".join(question.files),
        ]
        for question in project.questions
    ]
    headers = ["", "Question", "Points", *(["Public", "Hidden"][: len(kinds)]), "File"]
    return f"{project.id}: {project.title} ({project.points:g} points)\n{tabulate(rows, headers)}"


def _cases(project: Project, args: argparse.Namespace) -> str:
    questions = options.questions_of(project, args)
    if len(questions) == 1:
        options.require_cases(questions[0])
    cases = [case for question in questions for case in load_cases(project, question, hidden=False)]
    return tabulate(
        [[case.id, case.about] for case in cases], ["Case", "About"], maxcolwidths=[None, 70]
    )
