"""Repairing a complete assignment, one variable at a time (q9)."""

from collections.abc import Callable, Iterable
from random import Random

from worlds.csp import CSP, Assignment, Constraint, Value, Variable

Step = Callable[[CSP, Assignment, Random], tuple[Variable, Value]]

# BEGIN SOLUTION


def penalty(constraints: Iterable[Constraint], assignment: Assignment) -> int:
    return sum(constraint.weight for constraint in constraints if constraint.is_broken(assignment))


# END SOLUTION


def min_conflicts_step(csp: CSP, assignment: Assignment, rng: Random) -> tuple[Variable, Value]:
    """A random variable of those in a broken constraint, and a value for it of least penalty."""
    # BEGIN SOLUTION
    broken = [constraint for constraint in csp.constraints if constraint.is_broken(assignment)]
    conflicted = {variable for constraint in broken for variable in constraint.scope}
    variable = rng.choice([variable for variable in csp.variables if variable in conflicted])
    penalties = {
        value: penalty(csp.constraints_on(variable), {**assignment, variable: value})
        for value in csp.domains[variable]
    }
    least = min(penalties.values())
    return variable, rng.choice([value for value in penalties if penalties[value] == least])
    # END SOLUTION


def min_conflicts(
    csp: CSP, start: Assignment, max_steps: int, rng: Random, step: Step = min_conflicts_step
) -> Assignment:
    """The assignment of least penalty that is met in up to `max_steps` steps from `start`."""
    # BEGIN SOLUTION
    # MIN-CONFLICTS, which here keeps its best assignment, as soft constraints may never all hold.
    best = current = start
    least = penalty(csp.constraints, start)
    for _ in range(max_steps):
        if least == 0:
            break
        variable, value = step(csp, current, rng)
        current = {**current, variable: value}
        if (now := penalty(csp.constraints, current)) < least:
            best, least = current, now
    return best
    # END SOLUTION
