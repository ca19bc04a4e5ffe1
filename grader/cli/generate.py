"""`grader generate`"""

import argparse
from collections import Counter

from grader.authoring.generate.update import change_line, fresh_seed, generate, renew_hidden
from grader.cli import options
from grader.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_project(parser, default="all")
    options.add_questions(parser)
    options.add_jobs(parser)
    parser.add_argument(
        "--renew-hidden",
        nargs="?",
        const=fresh_seed(),
        metavar="SEED",
        help="only draw new hidden cases, from this secret seed or a random one",
    )


def run(args: argparse.Namespace) -> int:
    if args.renew_hidden is not None and args.question:
        raise UserError("--renew-hidden renews a whole project, whose questions share one seed.")
    status = 0
    for project in options.projects_of(options.own_course_of(args), args):
        if args.renew_hidden is None:
            changes = generate(project, options.questions_of(project, args), args.jobs)
        else:
            changes = renew_hidden(project, args.renew_hidden, args.jobs)
        counts: Counter[str] = Counter()
        for change in changes:
            print(change_line(change), flush=True)
            counts[change.verb] += 1
        summary = ", ".join(f"{count} {verb}" for verb, count in counts.items())
        print(f"{project.id}: {summary or 'nothing changed'}.")
        status = max(status, int("wrong" in counts))
    return status
