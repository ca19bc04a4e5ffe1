"""q6: variable elimination."""

from collections.abc import Sequence

from factors import eliminate, join, normalise, restrict

from worlds.bayesnet import Network
from worlds.factor import Assignment, Factor


def elimination_step(factors: Sequence[Factor], variable: str) -> list[Factor]:
    """Return the factors, with those that mention the variable replaced by one that does not."""
    # BEGIN SOLUTION
    # The textbook's SUM-OUT, of a POINTWISE-PRODUCT.
    mentioning = [factor for factor in factors if variable in factor.variables]
    others = [factor for factor in factors if variable not in factor.variables]
    return [*others, eliminate(join(mentioning), variable)]
    # END SOLUTION


def variable_elimination(
    net: Network, query: Sequence[str], evidence: Assignment, order: Sequence[str]
) -> Factor:
    """Return P(query | evidence). `order` lists the hidden variables, in a good order."""
    # BEGIN SOLUTION
    # Variable elimination: the textbook's ELIMINATION-ASK.
    factors = [restrict(table, evidence) for table in net.tables.values()]
    for variable in order:
        factors = elimination_step(factors, variable)
    return normalise(join(factors))
    # END SOLUTION
