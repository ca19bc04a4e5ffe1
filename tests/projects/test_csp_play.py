"""What a student can run in the csp project: play.py, and the Sudokus that it reads."""

import itertools
import os
import subprocess
import sys

import pytest

from tests.support import ROOT, reference_module
from worlds.sudoku import draw, read_clues, sudoku

REFERENCE = ROOT / "reference" / "csp"
formulations = reference_module("csp", "formulations")


@pytest.mark.parametrize("name", ["gentle", "stubborn"])
def test_a_sudoku_reads_the_same_however_it_is_typed(name):
    clues = read_clues((REFERENCE / "puzzles" / f"{name}.txt").read_text(encoding="utf-8"))
    line = "".join(str(clues.get(cell, 0)) for cell in itertools.product(range(9), repeat=2))
    rows = [";".join(line[start : start + 9]) for start in range(0, 81, 9)]
    for text in (line, line.replace("0", "_"), "# No. 12\r\n" + "\r\n\r\n".join(rows), draw(clues)):
        assert read_clues(text) == clues
    with pytest.raises(ValueError, match="81 cells, not 80"):
        read_clues(line[1:])
    with pytest.raises(ValueError, match="line 1 has 'G'"):
        read_clues(f"Grid 1\n{line}")


def play(*arguments):
    done = subprocess.run(
        [sys.executable, "-B", "play.py", *arguments],
        cwd=REFERENCE,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_play_solves_a_sudoku():
    clues = read_clues((REFERENCE / "puzzles/stubborn.txt").read_text(encoding="utf-8"))
    digits = read_clues(play("sudoku", "puzzles/stubborn.txt"))
    assert len(digits) == 81 and clues.items() <= digits.items()
    assert not any(rule.is_broken(digits) for rule in sudoku(clues).constraints)


@pytest.mark.slow
def test_play_draws_up_a_legal_timetable_and_then_a_kinder_one():
    term = reference_module("csp", "academy").TERM
    weeks, sighs = play("timetable").strip().split("\n\n"), []
    for week in weeks:
        _, *lines, last = week.splitlines()
        slots = {e: slot for slot, line in enumerate(lines) for e in line[18:].split(", ")}
        assert set(term.exams) <= slots.keys()
        assert not any(rule.is_broken(slots) for rule in formulations.timetable(term).constraints)
        sighs.append(int(last.split()[-1]))
    assert sighs[1] < sighs[0]


@pytest.mark.slow
def test_play_finds_the_critical_ratio_of_three_literal_clauses():
    assert 4 <= float(play("hardness").splitlines()[-1].split()[2]) <= 5
