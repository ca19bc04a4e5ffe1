"""Cases for q1 to q4. Where an answer turns on an equality, probabilities are exact in binary."""

from itertools import combinations, permutations, product
from random import Random
from typing import Any

import attributes
import consistency
import dominance
import lotteries

from grader.api import Case, generator, oracle
from test_cases.decisions.drivers import by_levels, groups_of, lottery_of

from .models import Data, shares

PRIZES = ["ice", "clay", "salt", "basalt", "fossil", "photo", "frost", "dust", "opal", "iron"]
SITES = ["Basin", "Crater", "Dunes", "Fan", "Gully", "Mesa", "Plain", "Ridge", "Scarp"]
ATTRIBUTES = ["ice", "sun", "safety", "view"]


def random_lottery(rng: Random, prizes: list[str], depth: int, parts: int) -> Any:
    def outcome() -> Any:
        nested = depth > 1 and rng.random() < 0.5
        return random_lottery(rng, prizes, depth - 1, parts) if nested else rng.choice(prizes)

    return [[p, outcome()] for p in shares(rng, rng.randint(2, 3), parts)]


def utilities(rng: Random) -> dict[str, int]:
    return dict(zip(rng.sample(PRIZES, 4), rng.sample(range(-60, 100), 4)))


@generator("q1", public=1, hidden=3)
def gamble(rng: Random, size: float) -> Data:
    utility = utilities(rng)
    lottery = random_lottery(rng, list(utility), 2 + round(2 * size), 10)
    return {"kind": "lottery", "input": {"lottery": lottery, "utility": utility}}


@oracle("lottery")
def worked_lottery(case: Case) -> Data:
    lottery, utility = lottery_of(case.input["lottery"]), case.input["utility"]
    branches = [] if isinstance(lottery, str) else lottery
    terms = [f"{p:g} * {lotteries.expected_utility(o, utility):.6g}" for p, o in branches]
    return {"value": lotteries.expected_utility(lottery, utility), "working": " + ".join(terms)}


@generator("q1", public=1, hidden=2)
def scale(rng: Random, size: float) -> Data:
    return {"kind": "normalise", "input": {"utility": utilities(rng)}}


@generator("q1", public=1, hidden=2)
def interview(rng: Random, size: float) -> Data:
    utility = {prize: round(rng.random(), 5) for prize in rng.sample(PRIZES, 4)}
    return {"kind": "assess", "input": {"prizes": list(utility)}, "world": {"utility": utility}}


def statements(rng: Random, size: float, slips: int) -> list[tuple[str, str, str]]:
    """What somebody with a utility would say, with a few of the statements turned round."""
    rank = {prize: rng.randrange(6) for prize in rng.sample(PRIZES, 6 + round(4 * size))}
    pairs = rng.sample(list(combinations(rank, 2)), len(rank) + 3)
    pairs = [(a, b) if rank[a] >= rank[b] else (b, a) for a, b in pairs]
    said = [(a, ">" if rank[a] > rank[b] else "~", b) for a, b in pairs]
    said[:slips] = [(b, ">", a) for a, _, b in said[:slips]]
    rng.shuffle(said)
    return said


@generator("q2", public=1, hidden=3)
def sound(rng: Random, size: float) -> Data:
    return {"kind": "pump", "input": {"statements": list(map(" ".join, statements(rng, size, 0)))}}


@generator("q2", public=1, hidden=3)
def muddled(rng: Random, size: float) -> Data | None:
    said = statements(rng, size, 1)
    if len(consistency.money_pump(said) or []) < 4:
        return None
    return {"kind": "pump", "input": {"statements": list(map(" ".join, said))}}


@generator("q2", public=2, hidden=5)
def choices(rng: Random, size: float) -> Data | None:
    """The largest cases are inconsistent; the others bound the utility on both sides."""
    prizes = ["best", "middle", "worst"]
    pairs = [[random_lottery(rng, prizes, depth, 8) for depth in (1, 2)] for _ in range(3)]
    if not all(consistency.implied_range([(a, b)]) for a, b in pairs):
        return None
    found = consistency.implied_range([(a, b) for a, b in pairs])
    if not (found is None if size > 0.7 else found and found[0] > 0 and found[1] < 1):
        return None
    made = [{"preferred": a, "rejected": b} for a, b in pairs]
    return {"kind": "range", "input": {"choices": made}}


@oracle("range")
def ranges(case: Case) -> Data:
    pairs = [(c["preferred"], c["rejected"]) for c in case.input["choices"]]
    each = [list(consistency.implied_range([pair]) or ()) for pair in pairs]
    return {"range": consistency.implied_range(pairs) or [], "each": each}


@generator("q3", public=1, hidden=3)
def sites(rng: Random, size: float) -> Data:
    count = 2 if size < 0.6 else 3
    options = {name: [rng.randint(1, 6) for _ in range(count)] for name in rng.sample(SITES, 7)}
    return {"kind": "undominated", "input": {"options": options}}


@oracle("undominated")
def dominators(case: Case) -> Data:
    pairs = permutations(case.input["options"].items(), 2)
    return {"beaten_by": {b: a for (a, x), (b, y) in pairs if dominance.strictly_dominates(x, y)}}


@generator("q3", public=2, hidden=6)
def yields(rng: Random, size: float) -> Data | None:
    a, b = (dict(zip(rng.sample(range(-2, 12), 3), shares(rng, 3, 16))) for _ in range(2))
    ordered = dominance.stochastically_dominates(a, b) or dominance.stochastically_dominates(b, a)
    overlap = min(a) < max(b) and min(b) < max(a)
    if ordered != (size < 0.5) or not overlap:
        return None
    return {"kind": "stochastic", "input": {"a": a, "b": b}}


@oracle("stochastic")
def tails(case: Case) -> Data:
    a, b = case.input["a"], case.input["b"]
    return {
        "dominates": [dominance.stochastically_dominates(*pair) for pair in ((a, b), (b, a))],
        "tails": [[x, dominance.at_least(a, x), dominance.at_least(b, x)] for x in sorted(a | b)],
    }


@generator("q3", public=1, hidden=5)
def causes(rng: Random, size: float) -> Data:
    effects = [[0, 1, 3], [0, 2, 2], [3, 1, 0], [2, 2, 0], [1, 1, 1], [0, 3, 1]]
    first, second = rng.sample(effects, 2)
    table = {}
    for x, y in rng.sample(list(product(range(3), repeat=2)), 9):
        push = first[x] + second[y]
        table[f"{x} {y}"] = {0: (14 - 2 * push) / 16, 1: (1 + push) / 16, 2: (1 + push) / 16}
    given = {"parents": ["shade", "depth"], "child": "ice", "table": table}
    return {"kind": "influence", "input": given}


@oracle("influence")
def signs(case: Case) -> Data:
    table, found, why = by_levels(case.input["table"]), [], []
    for parent in range(len(case.input["parents"])):
        found.append(dominance.influence(table, parent))
        steps = {
            dominance.influence({a: table[a], b: table[b]}, parent): f"from {a} to {b}"
            for a, b in combinations(sorted(table), 2)
            if a[:parent] + a[parent + 1 :] == b[:parent] + b[parent + 1 :]
        }
        verbs = {"+": "it rises", "-": "it falls", "?": "neither row dominates"}
        moves = [f"{verb} {steps[sign]}" for sign, verb in verbs.items() if sign in steps]
        ending = {"+": ", and never falls", "-": ", and never rises", "0": "nothing changes"}
        why.append("; ".join(moves) + ending.get(found[-1], ""))
    return {"signs": found, "why": why}


@generator("q4", public=2, hidden=6)
def tastes(rng: Random, size: float) -> Data | None:
    """The smaller cases are mutually independent, and the others only in part."""
    levels = rng.sample([2, 2, 3], 3)
    parts = [rng.sample(range(9), count) for count in levels]
    value = {
        outcome: sum(part[level] for part, level in zip(parts, outcome)) ** 2
        for outcome in product(*map(range, levels))
    }
    if size > 0.3:
        value[rng.choice(list(value))] += rng.randint(10, 60)
    alone = [attributes.preferentially_independent(value, (i,)) for i in range(3)]
    if attributes.mutually_independent(value) == (size > 0.3) or not any(alone):
        return None
    table = {" ".join(map(str, key)): value[key] for key in rng.sample(list(value), len(value))}
    return {"kind": "independence", "input": {"attributes": ATTRIBUTES[:3], "value": table}}


@oracle("independence")
def reversals(case: Case) -> Data:
    value = by_levels(case.input["value"])

    def witness(group: tuple[int, ...]) -> list[str]:
        for a, b, context in product(sorted(value), repeat=3):
            c, d = (tuple(x[i] if i in group else k for i, k in enumerate(context)) for x in (a, b))
            alike = all(a[i] == b[i] for i in range(len(a)) if i not in group)
            if alike and value[a] > value[b] and value[c] <= value[d]:
                return [" ".join(map(str, outcome)) for outcome in (a, b, c, d)]
        return []

    return {"witnesses": [witness(group) for group in groups_of(case.input["attributes"])]}


@generator("q4", public=2, hidden=4)
def weighed(rng: Random, size: float) -> Data | None:
    weights = [rng.randint(1, 14) / 20 for _ in range(rng.randint(3, 5))]
    if abs(sum(weights) - 1) < 0.06 or (sum(weights) > 1) != (size > 0.5):
        return None
    scores = [rng.randint(1, 10) / 10 for _ in weights]
    return {"kind": "combine", "input": {"scores": scores, "weights": weights}}


@generator("q4", public=0, hidden=1)
def balanced(rng: Random, size: float) -> Data:
    scores = [rng.randint(1, 10) / 10 for _ in range(4)]
    return {"kind": "combine", "input": {"scores": scores, "weights": shares(rng, 4, 16)}}
