"""Arc consistency (q4), and consistency of any order (q5)."""

from collections import deque
from collections.abc import Sequence
from itertools import combinations, product

from worlds.csp import CSP, Assignment, Domains, Variable

# BEGIN SOLUTION


def revise(csp: CSP, domains: Domains, tail: Variable, head: Variable) -> bool:
    """REVISE: drop the tail's values that go with none of the head's, and say if there were any."""
    before = domains[tail]
    domains[tail] = [
        value
        for value in before
        if any(csp.compatible(tail, value, head, support) for support in domains[head])
    ]
    return len(domains[tail]) < len(before)


# END SOLUTION


def ac3(csp: CSP, domains: Domains, changed: Sequence[Variable]) -> Domains | None:
    """The largest arc-consistent domains within `domains`, or None if one would be empty.

    Only arcs that point to a variable in `changed` can be inconsistent at the start.
    """
    # BEGIN SOLUTION
    # AC-3. A variable that loses a value may leave its other neighbours' values unsupported.
    domains = dict(domains)
    queue = deque((tail, head) for head in changed for tail in csp.neighbours(head))
    while queue:
        tail, head = queue.popleft()
        revised = revise(csp, domains, tail, head)
        if not domains[tail]:
            return None
        if revised:
            queue.extend((other, tail) for other in csp.neighbours(tail) if other != head)
    return domains
    # END SOLUTION


def k_consistency_witness(csp: CSP, k: int) -> tuple[Assignment, Variable] | None:
    """A consistent assignment of k - 1 variables, and a variable to which it cannot be extended.

    None if there is no such pair, that is, if the problem is k-consistent.
    """

    # BEGIN SOLUTION
    def consistent(assignment: Assignment) -> bool:
        return not any(constraint.is_broken(assignment) for constraint in csp.constraints)

    for chosen in combinations(csp.variables, k - 1):
        others = [variable for variable in csp.variables if variable not in chosen]
        for values in product(*(csp.domains[variable] for variable in chosen)):
            assignment = dict(zip(chosen, values))
            if not consistent(assignment):
                continue
            for last in others:
                if not any(consistent({**assignment, last: v}) for v in csp.domains[last]):
                    return assignment, last
    return None
    # END SOLUTION
