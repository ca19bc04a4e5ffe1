"""Crossing off values that break a constraint outright (q3).

Both functions return new domains for all the variables, or None if one has no value left.
"""

from worlds.csp import CSP, Assignment, Domains, Variable


def node_consistent(csp: CSP) -> Domains | None:
    """The problem's domains, without the values that break a unary constraint."""
    # BEGIN SOLUTION
    # Node consistency.
    domains = dict(csp.domains)
    for constraint in csp.constraints:
        if len(constraint.scope) == 1:
            (variable,) = constraint.scope
            domains[variable] = [value for value in domains[variable] if constraint.test(value)]
    return domains if all(domains.values()) else None
    # END SOLUTION


def forward_check(
    csp: CSP, variable: Variable, assignment: Assignment, domains: Domains
) -> Domains | None:
    """What is left of `domains`, now that `assignment` has a value for `variable`."""
    # BEGIN SOLUTION
    # Forward checking, on each constraint that has one variable left.
    narrowed = dict(domains)
    for constraint in csp.constraints_on(variable):
        waiting = [other for other in constraint.scope if other not in assignment]
        if len(waiting) == 1:
            other = waiting[0]
            narrowed[other] = [
                value
                for value in narrowed[other]
                if not constraint.is_broken({**assignment, other: value})
            ]
            if not narrowed[other]:
                return None
    return narrowed
    # END SOLUTION
