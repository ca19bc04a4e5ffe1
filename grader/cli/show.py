"""`grader show`"""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path

from grader.cli import grade, options
from grader.errors import UserError

PAGE = "grader-show.html"
_EXAMPLES = f"""\
examples:
  python grader.py show q3                 your smallest failure in q3, or else a case that passes
  python grader.py show q3/cheap_detour    one case
  python grader.py show q3 my_maze.txt     your code on a file of your own

The page is saved as {PAGE}, and needs no network."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("words", nargs="*", metavar="WHAT", help="a question or a case, then perhaps your own file")
    options.add_project(parser)
    add("-q", "--question", "-t", "--test", dest="name", metavar="WHAT", help="as WHAT above")
    add("-o", "--output", type=Path, metavar="FILE", help="save the page here; open no browser")
    grade.add_code_arguments(parser)
    parser.epilog = _EXAMPLES


def run(args: argparse.Namespace) -> int:
    from grader.course.cases import find_case
    from grader.report.html import write_page
    from grader.report.screen import print_report
    from grader.report.terminal import case_text
    from grader.student import showing
    from grader.worker.protocol import GRADER_ERROR, NOT_IMPLEMENTED

    words = [args.name, *args.words] if args.name else args.words
    if not 1 <= len(words) <= 2:
        raise UserError(f"Name one question or case to show.\n\n{_EXAMPLES}")
    name, own_file = words[0], Path(words[1]) if words[1:] else None
    if args.output and args.output.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"The page's name must end in .html, and {args.output} does not.")
    project = options.project_of(args)
    if Path(name).is_file() and Path(name).suffix not in (".yaml", ".yml"):
        first = project.questions[0].id
        raise UserError(f"Name the question first, as in: python grader.py show {first} {name}")
    case = find_case(project, name) if "/" in name or "\\" in name else None
    question = project.question(case.question if case else name)
    options.require_cases(question)
    submission, _ = grade.chosen_code(project, args)
    command = "" if own_file else grade.command(project, args)
    with grade.open_judge(project, args, None) as judge:
        if own_file:
            shown = showing.on_own_file(judge, question, own_file, submission)
        elif case:
            shown = showing.one_case(judge, question, case, submission)
        else:
            shown = showing.most_telling(judge, question, submission)
    result = shown.case
    if not result.passed:
        print_report(case_text(result, command, shown.diagnosis))
        if result.status == NOT_IMPLEMENTED:
            return 1
        print()
    if shown.standing:
        print_report("\n".join(shown.standing))
    if not result.pictures:
        print(f"{result.id} has no picture{'. It passes' if result.passed else ''}.")
    else:
        path = args.output or Path(PAGE)
        write_page(path, showing.show_page(question, shown, command))
        opened = not args.output and open_in_browser(path.resolve().as_uri())
        print(f"{result.id} is drawn in {path}.{'' if opened else ' Open it in a browser.'}")
    return 2 if result.status == GRADER_ERROR else 0 if result.passed else 1


def open_in_browser(address: str) -> bool:
    import webbrowser

    # Over SSH a text browser would take the terminal, and could draw nothing.
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform == "linux" and not any(map(os.environ.get, signs)):
        return False
    return webbrowser.open(address)
