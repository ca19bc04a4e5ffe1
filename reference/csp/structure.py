"""Using the shape of the constraint graph: islands and trees (q7), and near-trees (q8)."""

from collections.abc import Sequence
from itertools import product

from worlds.csp import CSP, Assignment, Variable

# BEGIN SOLUTION


def parents_from(csp: CSP, root: Variable) -> dict[Variable, Variable | None]:
    """The parent of each variable that the root leads to. Parents come before their children."""
    parents: dict[Variable, Variable | None] = {root: None}
    stack = [root]
    while stack:
        parent = stack.pop()
        for child in csp.neighbours(parent):
            if child not in parents:
                parents[child] = parent
                stack.append(child)
    return parents


# END SOLUTION


def independent_parts(csp: CSP) -> list[list[Variable]]:
    """The variables, in as many groups as can be with no constraint between two groups."""
    # BEGIN SOLUTION
    # The connected components of the constraint graph.
    parts: list[list[Variable]] = []
    placed: set[Variable] = set()
    for variable in csp.variables:
        if variable not in placed:
            parts.append(list(parents_from(csp, variable)))
            placed.update(parts[-1])
    return parts
    # END SOLUTION


def solve_tree(csp: CSP) -> Assignment | None:
    """A solution, or None. The constraints are binary, and their graph has no cycle."""
    # BEGIN SOLUTION
    # TREE-CSP-SOLVER: directional arc consistency from the leaves up, then values from the root.
    domains = dict(csp.domains)
    solution: Assignment = {}
    for root, *_ in independent_parts(csp):
        links = list(parents_from(csp, root).items())[1:]
        for child, parent in reversed(links):
            domains[parent] = [
                value
                for value in domains[parent]
                if any(csp.compatible(parent, value, child, below) for below in domains[child])
            ]
        if not domains[root]:
            return None
        solution[root] = domains[root][0]
        for child, parent in links:
            solution[child] = next(
                value
                for value in domains[child]
                if csp.compatible(parent, solution[parent], child, value)
            )
    return solution
    # END SOLUTION


def find_cutset(csp: CSP) -> list[Variable]:
    """Variables without which the constraint graph has no cycle, none of them needless."""

    # BEGIN SOLUTION
    def is_forest(variables: list[Variable]) -> bool:
        graph = csp.part({variable: [] for variable in variables})
        edges = sum(len(graph.neighbours(variable)) for variable in variables) // 2
        return edges == len(variables) - len(independent_parts(graph))

    forest: list[Variable] = []
    # The best-connected variables come last, since each of them can cut many cycles.
    for variable in sorted(csp.variables, key=lambda variable: len(csp.neighbours(variable))):
        if is_forest([*forest, variable]):
            forest.append(variable)
    return [variable for variable in csp.variables if variable not in forest]
    # END SOLUTION


def solve_with_cutset(csp: CSP, cutset: Sequence[Variable]) -> Assignment | None:
    """A solution, or None. The constraints are binary, and every cycle passes through `cutset`."""
    # BEGIN SOLUTION
    # Cutset conditioning.
    rest = [variable for variable in csp.variables if variable not in cutset]
    for values in product(*(csp.domains[variable] for variable in cutset)):
        fixed = dict(zip(cutset, values))
        if any(constraint.is_broken(fixed) for constraint in csp.constraints):
            continue
        domains = {
            variable: [
                value
                for value in csp.domains[variable]
                if all(csp.compatible(variable, value, cut, fixed[cut]) for cut in cutset)
            ]
            for variable in rest
        }
        solution = solve_tree(csp.part(domains))
        if solution is not None:
            return fixed | solution
    return None
    # END SOLUTION
