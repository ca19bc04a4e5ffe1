"""q4: four operations on factors. None of them changes the factors that it is given."""

from collections.abc import Sequence
from math import prod

from worlds.factor import Assignment, Factor, assignments


def restrict(factor: Factor, evidence: Assignment) -> Factor:
    """Return the rows that agree with the evidence, as a factor without the observed variables."""
    # BEGIN SOLUTION
    domains = {x: values for x, values in factor.domains.items() if x not in evidence}
    return Factor(domains, [factor[row | evidence] for row in assignments(domains)])
    # END SOLUTION


def join(factors: Sequence[Factor]) -> Factor:
    """Return the product of any number of factors, over all of their variables."""
    # BEGIN SOLUTION
    # The textbook's POINTWISE-PRODUCT.
    domains = {x: values for factor in factors for x, values in factor.domains.items()}
    products = [prod(factor[row] for factor in factors) for row in assignments(domains)]
    return Factor(domains, products)
    # END SOLUTION


def eliminate(factor: Factor, variable: str) -> Factor:
    """Return the factor with one of its variables summed out."""
    # BEGIN SOLUTION
    summed = Factor({x: values for x, values in factor.domains.items() if x != variable})
    for row, number in factor.rows():
        summed[row] += number
    return summed
    # END SOLUTION


def normalise(factor: Factor) -> Factor:
    """Return the factor scaled so that all its numbers together sum to 1. They are not all 0."""
    # BEGIN SOLUTION
    total = factor.total()
    return Factor(factor.domains, [factor[row] / total for row in assignments(factor.domains)])
    # END SOLUTION
