"""`grader contest`"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from random import Random

from tabulate import tabulate

from grader.cli import grade, options
from grader.errors import UserError, short_path

PAGE = "grader-contest.html"
PRACTICE_ROUNDS = 10
MOST_LINES = 10
_EXAMPLES = """\
examples:
  python grader.py contest --new     write entry.py, to start from
  python grader.py contest           try your entry against the house
  grader contest runs/multiagent     hold the contest of a class run (staff); repeat it to resume"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLES
    add = parser.add_argument
    add("folder", nargs="?", type=Path, metavar="RUN_FOLDER", help="a folder of `grader class`")
    options.add_project(parser, "the run's, or the course's default")
    add("--new", action="store_true", help="write a first entry.py")
    add("--rounds", type=options.positive, metavar="N", help="how many seeds each entry plays on")
    add("--seed", type=int, metavar="N", help="decides the rounds; otherwise it is drawn")
    add("--rename", action="append", default=[], metavar="ID=NAME", help="replace a nickname")
    options.add_jobs(parser)
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster instead")
    grade.add_code_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if not args.folder:
        if args.rename or args.scheduler:
            raise UserError("--rename and --scheduler need a RUN_FOLDER.")
        return _write_starter(args) if args.new else _practise(args)
    if args.new or args.submission or args.reference or args.variant:
        raise UserError("A RUN_FOLDER has its entries already. Leave it out to try or start one.")
    try:
        return _hold(args)
    except KeyboardInterrupt:
        print("\nInterrupted. Repeat the command to resume.", file=sys.stderr)
        return 130


def _write_starter(args: argparse.Namespace) -> int:
    from grader.files import write_atomically
    from grader.play.offers import match_of
    from grader.submission.model import ENTRY

    project = options.project_of(args)
    starter = match_of(project).starter
    path = (project.course.root if project.course.is_handout else Path.cwd()) / ENTRY
    if path.exists():
        raise UserError(f"{short_path(path)} is there already.")
    write_atomically(path, starter)
    print(f"Wrote {short_path(path)}. Hand it in with your work to enter; it changes no points.")
    return 0


def _practise(args: argparse.Namespace) -> int:
    from grader.play import practice
    from grader.play.offers import match_of
    from grader.report.html import page, write_page
    from grader.submission.model import ENTRY

    project = options.project_of(args)
    match, (submission, name) = match_of(project), grade.chosen_code(project, args)
    if ENTRY not in submission.files:
        raise UserError(f"There is no {ENTRY} in {name}. Add --new to write one.")
    seed = Random().randrange(10_000) if args.seed is None else args.seed
    seeds = Random(seed).sample(range(2**30), args.rounds or PRACTICE_ROUNDS)
    print(f"{match.points_are}\nPlaying each series with --rounds {len(seeds)} --seed {seed}\n")
    with grade.open_judge(project, args, None) as one, grade.open_judge(project, args, None) as two:
        results = list(practice.practise([one, two], submission.files, seeds))
    print(tabulate([series.row() for series in results], practice.HEADER))
    forfeits = [record.detail for series in results for record in series.forfeits]
    if forfeits:
        print(f"\nYour first forfeit:\n{forfeits[0]}")
    blocks = [block for series in results for block in practice.replays(match, series)]
    write_page(Path(PAGE), page("Your entry against the house", blocks, autoplay=True))
    print(f"\nOpen {PAGE} in a browser for replays.")
    return 1 if forfeits else 0


def _hold(args: argparse.Namespace) -> int:
    if not (Path(__file__).parents[1] / "contest").is_dir():
        raise UserError("The staff hold the contest. Name no folder, to play against the house.")
    from grader.classroom.run.folder import RunFolder
    from grader.contest.running import FOLDER, Settings, run_contest
    from grader.contest.standings import HEADER

    folder = RunFolder(args.folder)
    graded = folder.load().project
    if args.project and args.project.lower() != graded.lower():
        raise UserError(f"{folder.path} holds a run of {graded}, and not of {args.project}.")
    if not all("=" in pair for pair in args.rename):
        raise UserError("--rename takes a student's id and a nickname, as in: --rename s123=Badger")
    args.project, renamed = graded, dict(pair.split("=", 1) for pair in args.rename)
    settings = Settings(
        not args.unconfined, args.jobs, args.scheduler, args.rounds, args.seed, renamed
    )
    contest, played = run_contest(options.released_project_of(args), folder, settings)
    entrants = [entry for entry in contest.entries if entry.students]
    print(f"{len(entrants)} entries, {len(contest.games)} games ({played} played now).")
    for side, role in enumerate(contest.match.roles):
        rows = contest.rows(side)[:MOST_LINES]
        print(f"\n{role}\n{tabulate(rows, HEADER, disable_numparse=True)}")
    if left_out := [entry.nickname for entry in contest.entries if entry.problem]:
        print(f"\nLeft out, for the reasons in entrants.csv: {', '.join(left_out)}.")
    print(f"\nSee standings.html and replays.html in {folder.path / FOLDER}")
    print("entrants.csv says who has which nickname, so keep it to the staff.")
    return 0
