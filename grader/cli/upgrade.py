"""`grader upgrade`"""

import argparse
import sys
from collections import Counter
from contextlib import suppress
from difflib import unified_diff

from grader.authoring.generate.plan import Change
from grader.authoring.scaffold.editor import write_schemas
from grader.authoring.upgrade import install
from grader.authoring.upgrade.origin import project_of
from grader.authoring.upgrade.plan import COLLIDES, Plan, plan_upgrade
from grader.authoring.upgrade.rebuild import rebuild
from grader.cli import options
from grader.course.model import Course
from grader.errors import UserError, short_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-y", "--yes", action="store_true", help="make the changes without asking")
    parser.add_argument("--diff", action="store_true", help="also show every line that changes")
    options.add_jobs(parser)


def run(args: argparse.Namespace) -> int:
    course = options.own_course_of(args)
    if install.is_unfinished(course.root):
        print("An upgrade was interrupted, and some of its files are not yet in place.")
        if _is_confirmed(args):
            _finish(course)
        return 0
    plan = plan_upgrade(course)
    if not plan.changes:
        print("The course is up to date.")
        return 0
    _show(plan, args.diff)
    if not _is_confirmed(args):
        return 0
    to_check = [_line(change) for change in plan.changes if change.verb == COLLIDES]
    for project, notes in rebuild(plan, args.jobs):
        print(f"{project}: remade the template, and drew hidden cases from your seed", flush=True)
        to_check += [f"{project}: {note}" for note in notes]
    install.stage(plan)
    _finish(course)
    if to_check:
        print("\nThese need a look:", *to_check, sep="\n  ")
    return int(bool(to_check))


def _show(plan: Plan, with_lines: bool) -> None:
    counts: dict[str, Counter[str]] = {}
    for change in plan.changes:
        name = change.path.as_posix()
        counts.setdefault(project_of(name) or "shared files", Counter())[change.verb] += 1
        if with_lines or not change.detail:  # those with a detail follow the counts
            print(_line(change))
        if with_lines:
            sides = (files.get(name, b"") for files in (plan.before, plan.after))
            old, new = (side.decode("utf-8", "replace").splitlines() for side in sides)
            print(*unified_diff(old, new, name, name, lineterm=""), sep="\n")
    print()
    for part, verbs in counts.items():
        print(f"{part}: {', '.join(f'{count} {verb}' for verb, count in verbs.items())}.")
    for line in (*(_line(change) for change in plan.changes if change.detail), *plan.notes):
        print(line)
    print("Templates are then remade, and hidden cases drawn again from your secret seed.")


def _line(change: Change) -> str:
    return f"{change.verb:9}{change.path.as_posix()}" + (change.detail and f": {change.detail}")


def _is_confirmed(args: argparse.Namespace) -> bool:
    with suppress(EOFError):
        if args.yes or (sys.stdin.isatty() and input("Upgrade? [y/N] ").lower() in ("y", "yes")):
            return True
    print("Nothing was changed. To upgrade: grader upgrade --yes")
    return False


def _finish(course: Course) -> None:
    backup = install.finish(course.root)
    try:
        write_schemas(course)
    except UserError as problem:  # as in a project of the instructor's own
        print(f"The editor's schemas were not renewed: {problem}")
    print(
        f"\nUpgraded. What was replaced is in {short_path(backup)}.\n"
        "Next: grader verify, and reissue any handout or Gradescope autograder that is in use.\n"
        "Past runs are untouched. For their grades as they were, give export or term --as-graded."
    )
