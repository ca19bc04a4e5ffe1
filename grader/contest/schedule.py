"""Who meets whom. All games of a round have the same seed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

GAMES = 1000  # about so many by default, which bounds the time that any field can take
LEAST_ROUNDS, MOST_ROUNDS = 8, 40


class Pairing(NamedTuple):
    round: int
    seed: int
    sides: tuple[int, int]  # the entries, by number


def default_rounds(fields: Sequence[Sequence[int]]) -> int:
    return max(LEAST_ROUNDS, min(MOST_ROUNDS, GAMES // max(map(len, fields))))


def pairings(fields: Sequence[Sequence[int]], rounds: int, seed: int) -> Iterator[Pairing]:
    """In each round everyone plays each of their roles, and never against their own entry.

    One field moves past the other, so opponents are new until all have been met. Those of the
    smaller field play more often. More rounds leave the earlier ones as they are.
    """
    rng = Random(seed)
    first, second = (rng.sample(field, len(field)) for field in fields)
    for round in range(rounds):
        world, pairs = rng.getrandbits(32), []
        for n in range(max(len(first), len(second))):
            one, other = first[n % len(first)], second[(n + round) % len(second)]
            if one != other:
                pairs.append((one, other))
                continue
            # Each half of the entry gets another opponent, if there is one.
            pairs += [(one, rival) for rival in _any_but(one, second, rng)]
            pairs += [(rival, one) for rival in _any_but(one, first, rng)]
        yield from (Pairing(round, world, pair) for pair in dict.fromkeys(pairs))


def _any_but(entry: int, field: Sequence[int], rng: Random) -> list[int]:
    others = [other for other in field if other != entry]
    return rng.sample(others, min(1, len(others)))
