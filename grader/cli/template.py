"""`grader template`"""

import argparse

from grader.authoring.template.write import outdated_files, write_template
from grader.cli import options
from grader.errors import short_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_project(parser, default="all")
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 on any drift")


def run(args: argparse.Namespace) -> int:
    course = options.course_of(args) if args.check else options.own_course_of(args)
    update = outdated_files if args.check else write_template
    paths = [path for project in options.projects_of(course, args) for path in update(project)]
    for path in paths:
        print(f"{'out of date' if args.check else 'wrote'} {short_path(path)}")
    if not paths:
        print("The template is up to date.")
    return int(args.check and bool(paths))
