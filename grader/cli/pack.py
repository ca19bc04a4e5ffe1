"""`grader pack`"""

from __future__ import annotations

import argparse
import json
import textwrap
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from grader.cli import options
from grader.errors import UserError

_EXAMPLES = """\
examples:
  python grader.py pack                make submission.zip, then grade that zip
  python grader.py pack -o hw1.zip     choose its name
  python grader.py pack --partner ID   name your partner, who must name you too

The zip is written even if there are problems, so that you always have something to hand in.
exit status: 0 if it found no problem, whatever the score; 1 if it did; 2 if it could not pack"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_project(parser)
    parser.add_argument("-o", "--output", type=Path, metavar="ZIP", help="the zip to write")
    parser.add_argument(
        "--partner",
        action="append",
        default=[],
        type=_partner,
        metavar="ID",
        help="a partner's student id, username or email; repeat it for each",
    )
    parser.epilog = _EXAMPLES


def _partner(text: str) -> str:
    if not 0 < len(text.strip()) <= 100 or not text.isprintable() or "," in text:
        raise argparse.ArgumentTypeError(f"{text!r} is not one id. Give each its own --partner")
    return text.strip()


def run(args: argparse.Namespace) -> int:
    from grader.course.loading import load_project
    from grader.files import write_report
    from grader.judge.grading import Judge
    from grader.report.screen import print_report, progress_line
    from grader.report.terminal import scores_text
    from grader.student.packing import Package
    from grader.submission.find import read_work
    from grader.submission.model import edited_files

    project = load_project(options.handout_of(args), args.project)
    package = Package(project, project.course.root)
    if not package.files:
        names = ", ".join(edited_files(project) or project.answers)
        raise UserError(f"There is nothing to pack: {names} must be by grader.py.")
    path = args.output or project.course.root / "submission.zip"
    named_before = _partners_in(path)
    write_report(path, package.zipped(args.partner))

    print(f"Packed {', '.join(package.files)}.")
    if args.partner:
        print(
            f"Partners: {', '.join(args.partner)}. Each must hand in the same work, and name you."
        )
    elif named_before:
        print(f"Note: without --partner, this zip names nobody. Your last named {named_before}.")
    _listed("Left out, since none of these imports them", package.left_out)
    _listed("Not written yet", package.open_stubs())
    for note in package.notes:
        print(f"Note: {note}")
    faults = list(package.faults())
    for fault in faults:
        print(f"PROBLEM: {fault}")
    print("\nGrading the zip on the public cases.\n", flush=True)
    submission = read_work(project, path)
    with Judge(project) as judge, progress_line() as progress:
        result = judge.grade(submission, public_only=True, progress=progress)
    print_report(f"{scores_text(result)}\n")
    for question in result.questions:
        if any(case.near_limit for case in question.cases):
            print(f"{question.id} is near its time limit, and may fail on a slower machine.")
    if not result.full_marks:
        print("To see what fails, run: python grader.py")
    if faults:
        count = "the problem" if len(faults) == 1 else f"the {len(faults)} problems"
        print(f"Wrote {path}. Fix {count} above if you can, and pack again.")
    else:
        print(f"Hand in {path}")
    return 2 if result.score is None else 1 if faults else 0


def _listed(title: str, names: list[str]) -> None:
    if names:
        print(textwrap.fill(f"{title}: {', '.join(names)}.", 96, subsequent_indent="  "))


def _partners_in(path: Path) -> str:
    """Those whom the zip at this place names. Refuses a place that pack must not write to."""
    from grader.student.packing import STAMP

    if path.suffix.lower() != ".zip":
        raise UserError(f"The zip's name must end in .zip, and {path} does not.")
    if not path.exists():
        return ""
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            if STAMP in archive.namelist():
                with suppress(ValueError, LookupError, TypeError, zipfile.BadZipFile, zlib.error):
                    return ", ".join(json.loads(archive.read(STAMP))["partners"])
                return ""
    raise UserError(f"{path} exists, and pack did not make it. Move it, or choose a name with -o.")
