"""`grader schemas`"""

import argparse

from grader.authoring.scaffold.editor import FOLDER, SETTINGS, write_schemas
from grader.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "`init` and `new` do this too. Run it again after adding a question or a kind."


def run(args: argparse.Namespace) -> int:
    if unwritten := write_schemas(options.own_course_of(args)):
        print(f"Wrote {FOLDER}/. {SETTINGS} was left alone; add this to it:\n{unwritten}")
    else:
        print(f"Wrote {FOLDER}/, and named the schemas in {SETTINGS}.")
    return 0
