"""Arithmetic as text, to show how an expected number comes about. Nothing here works it out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from grader.api.text import brief, number

Term = float | str

_MOST_TERMS = 40
_LONGEST_DIVISOR = 300  # characters


def term(value: Term) -> str:
    if isinstance(value, str):
        return value
    return f"({brief(value)})" if value < 0 else brief(value)


def plus(terms: Iterable[Term]) -> str:
    return _joined(" + ", terms) or "0"


def group(terms: Iterable[Term]) -> str:
    """A sum, in brackets if it needs them."""
    terms = list(terms)
    return f"({plus(terms)})" if len(terms) > 1 else plus(terms)


def times(*factors: Term) -> str:
    return _joined(" * ", factors) or "1"


def dot(*columns: Iterable[Term]) -> str:
    """A sum of products, in brackets if it needs them."""
    return group(map(times, *columns))


def share(terms: Sequence[Term], index: int) -> str:
    """One term over the sum of all."""
    if len(divisor := plus(terms)) > _LONGEST_DIVISOR:
        divisor = f"the sum of all {len(terms)} such terms"
    return f"{term(terms[index])} / ({divisor})"


def told_apart(yours: float, expected: float) -> tuple[str, str]:
    """To six digits, as terms and tables have them, or to as many more as show a difference."""
    digits = next((n for n in range(6, 17) if number(yours, n) != number(expected, n)), 17)
    return number(yours, digits), number(expected, digits)


def worked(shown: str, value: str, terms: str) -> str:
    """What is shown as expected, and then the equation for the value in it that is at issue."""
    if not terms or terms == value:
        return shown
    return f"{value} = {terms}" if shown == value else f"{shown}\n{value} = {terms}"


def _joined(sign: str, terms: Iterable[Term]) -> str:
    texts = list(map(term, terms))
    if len(texts) > _MOST_TERMS:
        texts[_MOST_TERMS:] = [f"... ({len(texts)} terms in all)"]
    return sign.join(texts)
