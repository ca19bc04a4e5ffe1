"""Depth-first search over partial assignments (q2)."""

from plain import Infer, Order, Select, as_listed, first_unassigned, no_inference

from worlds.csp import CSP, Assignment, Domains


def backtracking_search(
    csp: CSP,
    select: Select = first_unassigned,
    order: Order = as_listed,
    infer: Infer = no_inference,
) -> Assignment | None:
    """Return a solution, or None if there is none. See plain.py for the three helpers."""

    # BEGIN SOLUTION
    def backtrack(assignment: Assignment, domains: Domains) -> Assignment | None:
        """BACKTRACK. Each call has its own assignment and domains, so nothing needs undoing."""
        if len(assignment) == len(csp.variables):
            return assignment
        variable = select(csp, assignment, domains)
        for value in order(csp, variable, assignment, domains):
            extended = {**assignment, variable: value}
            if any(constraint.is_broken(extended) for constraint in csp.constraints_on(variable)):
                continue
            narrowed = infer(csp, variable, extended, domains)
            if narrowed is None:
                continue
            solution = backtrack(extended, narrowed)
            if solution is not None:
                return solution
        return None

    return backtrack({}, csp.domains)
    # END SOLUTION
