"""Which variable next, and which of its values first (q6)."""

from worlds.csp import CSP, Assignment, Domains, Value, Variable


def minimum_remaining_values(csp: CSP, assignment: Assignment, domains: Domains) -> Variable:
    """An unassigned variable with the fewest values left in `domains`."""
    # BEGIN SOLUTION
    # The minimum-remaining-values (MRV) heuristic.
    unassigned = [variable for variable in csp.variables if variable not in assignment]
    return min(unassigned, key=lambda variable: len(domains[variable]))
    # END SOLUTION


def least_constraining_values(
    csp: CSP, variable: Variable, assignment: Assignment, domains: Domains
) -> list[Value]:
    """The values left for `variable`, from the one that rules out fewest of its neighbours'."""

    # BEGIN SOLUTION
    # The least-constraining-value heuristic.
    def ruled_out(value: Value) -> int:
        return sum(
            not csp.compatible(variable, value, neighbour, theirs)
            for neighbour in csp.neighbours(variable)
            if neighbour not in assignment
            for theirs in domains[neighbour]
        )

    return sorted(domains[variable], key=ruled_out)
    # END SOLUTION
