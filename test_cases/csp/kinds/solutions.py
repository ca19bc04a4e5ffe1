"""q7, q8 and q11: any solution passes. Most must be found within a budget of checks."""

from collections import Counter
from typing import Any

from grader.api import Expected, World, Wrong, check
from grader.api.pictures import Picture
from test_cases.csp.kinds.problems import Counted, Name, Problem, Puzzle
from test_cases.csp.pictures import constraint_graph, sudoku_board
from test_cases.csp.wording import some
from worlds.csp import CSP, Constraint
from worlds.sudoku import draw, read_clues, sudoku

# Budgets, in sizes of the problem. The README states them.
TREE_BUDGET, CUTSET_BUDGET, SOLVER_BUDGET = 3, 4, 20
SPARE_CHECKS = 1000  # a search may backtrack a little even where the problem is tiny


class Solving(Puzzle):
    function = "solver.solve"
    solvable: Expected[bool]

    def check(self, answer: object) -> None:
        self.check_solution(answer, self.solvable if self.case.expected else None)

    def expect(self, answer: object) -> dict[str, Any]:
        return {"solvable": answer is not None}


@check
class Solve(Solving, Problem):
    def views(self, answer: object) -> list[Picture]:
        solution = {} if answer is None else self.read_assignment(answer, "your solution")
        groups = {"the cutset": self.inputs().get("cutset", [])}
        return [constraint_graph(self, "Your solution" if solution else "", solution, groups)]


class CountedSolving(Counted, Solve):
    def views(self, answer: object) -> list[Picture]:
        (graph,) = super().views(answer)
        graph.caption = self.spent()
        return [graph]


@check(function="structure.solve_tree")
class Tree(CountedSolving):
    too_dear = "A tree needs no search: one pass towards the root, and one pass away from it."

    def budget(self) -> float:
        return TREE_BUDGET * self.size()


@check(function="structure.solve_tree")
class LeavesFirst(Tree):
    """Among the checks there must be a pass from the leaves to some root. More may go with it."""

    def check(self, answer: object) -> None:
        super().check(answer)
        waiting = set(self.csp.constraints)
        links = Counter(name for constraint in waiting for name in constraint.scope)
        order = [constraint for constraint, _ in self.checked]
        for constraint in order:
            if constraint in waiting and any(links[name] == 1 for name in constraint.scope):
                waiting.remove(constraint)
                links.subtract(constraint.scope)
        # Code that tabulates the constraints first shows nothing of its order.
        if waiting and len(set(self.checked)) < self.size():
            first = some(map(self.words, list(dict.fromkeys(order))[:6]))
            raise Wrong(
                "not_from_the_leaves",
                "your solution is right, but your checks never run from the leaves to a root.",
                yours=f"first {first}",
                expected="each link after all the links below it",
                hint=self.too_dear,
            )


@check(function="structure.solve_with_cutset")
class Conditioning(CountedSolving):
    cutset: list[Name]
    too_dear = "Try values for the cutset alone. What is left each time is a job for solve_tree."

    def budget(self) -> float:
        return CUTSET_BUDGET * self.size() * self.combinations(self.cutset)


@check
class ThriftySolve(CountedSolving):
    too_dear = (
        "Solve each independent part by itself, with inference and a good choice of variable."
    )

    def budget(self) -> float:
        return SOLVER_BUDGET * self.size() + SPARE_CHECKS


@check(rank=1)
class Sudoku(Solving):
    puzzle: World[str]

    def build(self) -> CSP:
        self.clues = read_clues(self.puzzle)
        return sudoku(self.clues)

    def words(self, constraint: Constraint) -> str:
        return "the rule that a row, a column or a box holds no digit twice"

    def drawing(self) -> str:
        return draw(self.clues)

    def pictures(self, answer: object) -> list[Picture]:
        digits = {} if answer is None else self.read_assignment(answer, "your solution")
        clashes = {cell for c in self.csp.constraints if c.is_broken(digits) for cell in c.scope}
        return [sudoku_board(self.clues, digits, clashes)]

    @classmethod
    def from_file(cls, text: str) -> dict[str, Any]:
        return {"input": {}, "world": {"puzzle": draw(read_clues(text))}}
