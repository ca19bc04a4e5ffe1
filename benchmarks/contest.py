"""What `grader contest` costs, confined: python -m benchmarks.contest [ENTRIES] [--greedy]"""

from __future__ import annotations

import argparse
import json
import tempfile
from pathlib import Path
from statistics import fmean

from benchmarks.timing import ROOT, cost
from grader.classroom.run.folder import ClassRun, Row, RunFolder

# One move ahead by the reference's evaluation, against chasers that take the shortest way.
# `slip` sets the entries apart.
ORDINARY = """
import random
from evaluation import evaluate, steps_from

class Forager:
    def __init__(self, maze): pass
    def act(self, state):
        actions = random.sample(state.actions(), len(state.actions()))
        if random.random() < slip:
            return actions[0]
        return max(actions, key=lambda action: self.worth(state.result(action), state.turn))
    def worth(self, state, turn):
        return evaluate(state)

class Chasers(Forager):
    def worth(self, state, turn):
        steps = steps_from(state.maze, state.forager)[state.chasers[turn - 1].cell]
        return steps if state.power else -steps
"""
# The dearest field: both sides keep apart, so that games go the distance, and use their clocks.
GREEDY = """
import time
from worlds.maze import manhattan

class Forager:
    def __init__(self, maze): self.due = 0.19
    def act(self, state):
        self.due += 0.003 * (state.turn < 2)
        while time.process_time() < self.due: pass
        def room(after): return sum(manhattan(after.forager, c.cell) ** 0.1 for c in after.chasers)
        return max(state.actions(), key=lambda action: room(state.result(action)))

Chasers = Forager
"""


def make_run(path: Path, entries: int, source: str) -> None:
    """A class run as far as the contest reads it."""
    folder, rows = RunFolder(path), []
    evaluation = (ROOT / "reference/multiagent/evaluation.py").read_bytes()
    with folder.claimed():
        for n in range(entries):
            entry = f"NICKNAME = 'Entry {n}'\nslip = {n / entries / 2}\n{source}".encode()
            folder.write_sources(f"s{n}", {"entry.py": entry, "evaluation.py": evaluation})
            rows.append(Row(f"s{n}", "", submission=f"s{n}"))
        folder.finish(ClassRun("multiagent", "", str(ROOT), "", {}, (), None, rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("entries", nargs="?", type=int, default=100)
    parser.add_argument("--greedy", action="store_true", help="entries use their whole clocks")
    parser.add_argument("--jobs", default="2")
    parser.add_argument("--rounds", help="fewer than by default, for a sample")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        make_run(run := Path(folder, "run"), args.entries, GREEDY if args.greedy else ORDINARY)
        rounds = ["--rounds", args.rounds] if args.rounds else []
        spent = cost("grader.py", "contest", run, "--seed", 0, "--jobs", args.jobs, *rounds)
        lines = (run / "contest/games.jsonl").read_text(encoding="utf-8").splitlines()[1:]
    games = [json.loads(line)["game"] for line in lines]
    turns = fmean(len(game["moves"]) for game in games)
    print(
        f"{args.entries} entries, {len(games)} games of {turns:.0f} "
        f"turns, {sum(game['forfeiter'] is not None for game in games)} forfeits: "
        f"{spent.wall:.0f} s of wall, {spent.cpu:.0f} s of CPU"
    )


if __name__ == "__main__":
    main()
