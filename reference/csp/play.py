"""Put your code to work, outside the grader.

python play.py race puzzles/gentle.txt     what each idea saves on a Sudoku (q2 to q6)
python play.py queens 50                   many queens by local search (q1, q9)
python play.py hardness                    where the hard problems are (q2, q3, q6, q10)
python play.py sudoku puzzles/stubborn.txt your solver on any Sudoku (q11)
python play.py timetable                   the Academy's exam week (q1, q9, q11)
"""

import argparse
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import median

from academy import TERM
from plain import Infer, Select, as_listed, first_unassigned, no_inference

from worlds.csp import CSP, Assignment, Constraint, Domains, Variable
from worlds.sudoku import draw, read_clues, sudoku

PATIENCE = 20_000  # visits
MOST_QUEENS = 200


class OutOfPatience(Exception):
    pass


def measured(csp: CSP, select: Select, infer: Infer) -> tuple[Assignment | None, int]:
    """What your search returns, and how many assignments it visits."""
    from backtracking import backtracking_search

    visits = 0

    def counting(csp: CSP, assignment: Assignment, domains: Domains) -> Variable:
        nonlocal visits
        visits += 1
        if visits > PATIENCE:
            raise OutOfPatience
        return select(csp, assignment, domains)

    return backtracking_search(csp, counting, as_listed, infer), visits


def race(csp: CSP) -> None:
    import consistency
    from filtering import forward_check
    from ordering import minimum_remaining_values

    entrants: dict[str, tuple[Select, Infer]] = {
        "backtracking": (first_unassigned, no_inference),
        "forward checking": (first_unassigned, forward_check),
        "forward checking, MRV": (minimum_remaining_values, forward_check),
    }
    if own := getattr(consistency, "infer", None):
        entrants["your infer, MRV"] = (minimum_remaining_values, own)
    # The clues come first, or a search in fixed order would not see them until it got there.
    csp = csp.part(dict(sorted(csp.domains.items(), key=lambda item: len(item[1]))))
    print("Assignments visited; 81 means no wrong guess.")
    for name, helpers in entrants.items():
        result = "not written yet"
        try:
            with suppress(NotImplementedError):
                result = f"{measured(csp, *helpers)[1]:,}"
        except OutOfPatience:
            result = f"over {PATIENCE:,}"
        print(f"{name:24}{result:>16}", flush=True)


def solve_sudoku(csp: CSP) -> None:
    from solver import solve

    solution = solve(csp)
    print("Your solver finds no solution." if solution is None else draw(solution))


def many_queens(n: int, rng: Random) -> None:
    from formulations import queens
    from local import min_conflicts

    csp = queens(n)
    rows = min_conflicts(csp, {column: rng.randrange(n) for column in range(n)}, 20 * n, rng)
    for row in range(n):
        print(*("Q" if rows[column] == row else "." for column in range(n)))
    print(sum(rule.is_broken(rows) for rule in csp.constraints), "constraints are broken.")


def hardness(rng: Random, n: int = 20, trials: int = 21) -> None:
    from filtering import forward_check
    from hardness import hardest_ratio, random_clauses
    from ordering import minimum_remaining_values

    runs = []
    print("ratio  solvable  median visits")
    for ratio in (1, 2, 3, 3.5, 4, 4.5, 5, 6, 8, 10, 14):
        problems = [random_clauses(n, ratio, rng) for _ in range(trials)]
        results = [measured(csp, minimum_remaining_values, forward_check) for csp in problems]
        runs += [(n, round(ratio * n), visits) for _, visits in results]
        solvable = sum(solution is not None for solution, _ in results) / trials
        middle = round(median(visits for _, visits in results))
        print(f"{ratio:5}  {solvable:8.0%}  {middle:5} {'#' * (middle // 5)}", flush=True)
    print(f"Hardest at {hardest_ratio(runs):g} constraints to a variable.")


def exam_week(rng: Random) -> None:
    from formulations import timetable
    from local import min_conflicts
    from solver import solve

    csp = timetable(TERM)
    slots = solve(csp)
    if slots is None:
        print("Your solver finds no timetable.")
        return
    sitting = Counter(p for exams in TERM.students.values() for p in combinations(sorted(exams), 2))
    wishes = [
        Constraint(pair, lambda a, b: TERM.day(a) != TERM.day(b), weight=students)
        for pair, students in sitting.items()
    ]
    # One rule outweighs all the wishes together, so the best timetable still keeps every rule.
    rules = [replace(rule, weight=sitting.total() + 1) for rule in csp.constraints]
    print_week("Your solver's timetable", slots, wishes)
    slots = min_conflicts(CSP(csp.domains, rules + wishes), slots, 1000, rng)
    print_week("After your local search", slots, wishes)


def print_week(title: str, slots: Assignment, wishes: list[Constraint]) -> None:
    print(title)
    for slot in TERM.slots:
        day = "" if slot % TERM.periods else f"Day {TERM.day(slot) + 1}"
        exams = ", ".join(exam for exam in TERM.exams if slots[exam] == slot)
        print(f"  {day:7}slot {slot:2}  {exams or '-'}")
    sighs = sum(wish.weight for wish in wishes if wish.is_broken(slots))
    print(f"Times that a student has two exams in a day: {sighs}\n")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    tasks = parser.add_subparsers(dest="task", required=True)
    for name in ("race", "sudoku"):
        tasks.add_parser(name).add_argument("puzzle", type=Path)
    seeded = {name: tasks.add_parser(name) for name in ("queens", "hardness", "timetable")}
    seeded["queens"].add_argument("n", type=int)
    for task in seeded.values():
        task.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.task in ("race", "sudoku"):
        try:
            csp = sudoku(read_clues(arguments.puzzle.read_text(encoding="utf-8-sig")))
        except (OSError, ValueError) as error:
            parser.error(f"{arguments.puzzle}: {error}")
        (race if arguments.task == "race" else solve_sudoku)(csp)
    elif arguments.task == "queens":
        if not 1 <= arguments.n <= MOST_QUEENS:
            parser.error(f"the number of queens should be from 1 to {MOST_QUEENS}")
        many_queens(arguments.n, Random(arguments.seed))
    else:
        (hardness if arguments.task == "hardness" else exam_week)(Random(arguments.seed))


if __name__ == "__main__":
    main()
