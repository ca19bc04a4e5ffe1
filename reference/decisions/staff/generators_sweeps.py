"""Tiny inputs by the hundred, for every question. The corners hold zeros and extreme numbers."""

import math
from itertools import product
from random import Random
from typing import Any

import beliefs
import consistency
import networks

from grader.api import sweep
from test_cases.decisions.drivers import situation_of
from worlds.decision_network import read_network

from .generators_preferences import ATTRIBUTES, PRIZES, SITES, random_lottery
from .models import Data, pomdp, shares

ODD = "Numbers may be 0, tiny or huge here, and dicts come in any order."
TINY, HUGE = 1e-15, 10**9
Draft = Data | None


def _case(kind: str, **given: object) -> Data:
    return {"kind": kind, "input": given}


@sweep("q1", 60, corners=30, odd=ODD)
def prizes(rng: Random, size: float, is_corner: bool) -> Draft:
    kind, chosen = rng.choice(["lottery", "lottery", "normalise", "assess"]), rng.sample(PRIZES, 3)
    if kind == "assess":
        points = [0, 0.0004, 0.25, 0.5, 0.9996, 1] if is_corner else [round(rng.random(), 4)]
        utility = {chosen[0]: rng.choice(points)}
        return {**_case(kind, prizes=list(utility)), "world": {"utility": utility}}
    if is_corner:
        # Of one sign, so that no order of summation loses digits.
        scale = rng.choice([TINY, HUGE, -HUGE])
        utility = {prize: scale * rng.randint(0, 4) for prize in chosen}
    else:
        utility = dict(zip(chosen, [rng.randint(1, 9), rng.randint(-9, -1), rng.randint(1, 9)]))
    if kind == "normalise":
        return _case(kind, utility=utility) if len(set(utility.values())) > 1 else None
    lottery = random_lottery(rng, chosen, 1 + round(2 * size), 4)
    for _ in range(rng.choice([0, 1, 12]) * is_corner):
        lottery = [[1, lottery], [0, chosen[0]]]
    return _case(kind, lottery=lottery, utility=utility)


@sweep("q2", count=150)
def circles(rng: Random, size: float) -> Draft:
    chosen, said = rng.sample(PRIZES, 3 + round(3 * size)), []
    for _ in range(len(chosen) + rng.randint(-1, 1)):
        a, b = sorted(rng.sample(chosen, 2), key=chosen.index, reverse=rng.random() < 0.25)
        said.append(f"{a} {rng.choice('>>~')} {b}")
    return _case("pump", statements=said)


@sweep("q2", 60, corners=40, odd=ODD)
def bounds(rng: Random, size: float, is_corner: bool) -> Draft:
    def lottery() -> object:
        nested = random_lottery(rng, ["best", "middle", "worst"], rng.choice([1, 1, 2]), 4)
        return "middle" if rng.random() < 0.3 else nested

    pairs: list[Any] = [(lottery(), lottery()) for _ in range(rng.randint(1 - is_corner, 3))]
    is_flat = any(consistency.margin(a, b, 0) == consistency.margin(a, b, 1) for a, b in pairs)
    if is_flat != (is_corner and bool(pairs)):
        return None
    if not consistency.implied_range(pairs) and rng.random() < 0.6:
        return None
    draft = _case("range", choices=[{"preferred": a, "rejected": b} for a, b in pairs])
    return {**draft, "about": '"middle" may cancel out of a choice.'} if is_corner else draft


@sweep("q3", 150, corners=40, odd=ODD)
def rivals(rng: Random, size: float, is_corner: bool) -> Draft:
    amounts = [-120, -1, 0, 120] if is_corner else [1, 2, 3, 5]

    def distribution() -> dict[int, float]:
        count = rng.randint(1, 3)
        return dict(zip(rng.sample(amounts, count), shares(rng, count, 4, is_corner)))

    kind = rng.choice(["undominated", "stochastic", "influence"])
    if kind == "undominated":
        count, sites = rng.randint(2 - is_corner, 3), rng.sample(SITES, 2 + round(3 * size))
        return _case(kind, options={site: rng.choices(amounts[:3], k=count) for site in sites})
    if kind == "stochastic":
        return _case(kind, a=distribution(), b=distribution())
    levels = [rng.randint(2, 3), *[2] * rng.randint(0, 2 if size > 0.7 else 1)]
    rows, keys = [distribution() for _ in range(3)], list(product(*map(range, levels)))
    effects = [rng.choice([-1, 0, 1]) for _ in levels]
    table = {
        " ".join(map(str, key)): rows[sum(x * e for x, e in zip(key, effects)) % 3]
        for key in rng.sample(keys, len(keys))
    }
    return _case(kind, parents=ATTRIBUTES[1 : len(levels) + 1], child="ice", table=table)


@sweep("q4", 100, corners=30, odd=ODD)
def trade_offs(rng: Random, size: float, is_corner: bool) -> Draft:
    if rng.random() < 0.35:
        choices = [0.05, 0.5, 0.95] if is_corner else [n / 20 for n in range(2, 15)]
        weights = rng.choices(choices, k=rng.randint(2, 3))
        scores = rng.choices([0, 0.5, 1] if is_corner else [0.2, 0.5, 0.9], k=len(weights))
        is_fit = abs(sum(weights) - 1) > 0.045 or weights == [0.5, 0.5]
        return _case("combine", scores=scores, weights=weights) if is_fit else None
    levels = [2, 2, 2] if size > 0.6 else rng.choice([[2, 2], [2, 3], [3, 2]])
    parts = [rng.choices(range(1, 4), k=count) for count in levels]
    keys = rng.sample(list(product(*map(range, levels))), math.prod(levels))
    value = {key: sum(part[level] for part, level in zip(parts, key)) for key in keys}
    value[keys[0]] += rng.choice([-1, 0, 1, 2])
    shift = rng.choice([-value[keys[1]], HUGE, -HUGE]) * is_corner
    table = {" ".join(map(str, key)): worth + shift for key, worth in value.items()}
    return _case("independence", attributes=ATTRIBUTES[: len(levels)], value=table)


def _row(rng: Random, count: int, is_corner: bool) -> list[float]:
    if is_corner and rng.random() < 0.4:
        return rng.sample([rng.choice([0, TINY]), *shares(rng, count - 1, 10)], count)
    return shares(rng, count, 10)


def _site(rng: Random, is_corner: bool, is_dire: bool = False) -> tuple[Data, dict[str, str]]:
    """A network, and readings of its two instruments that are possible together."""
    values = {"Action": rng.sample(["leave", "drill"], 2)}
    chance: Data = {}

    def keys(parents: list[str]) -> list[str]:
        return [" ".join(key) for key in product(*(values[parent] for parent in parents))]

    def add(name: str, own: list[str], *parents: str) -> None:
        values[name], order = own, rng.sample(parents, len(parents))
        table = {key: _row(rng, len(own), is_corner) for key in keys(order)}
        rows = {"parents": order, "table": table} if parents else {"prior": table[""]}
        chance[name] = {"values": own, **rows}

    add("Ground", ["dry", "ice"])
    add("Radar", ["low", "high"], "Ground")
    add("Probe", ["low", "high"], "Ground", *["Radar"] * (rng.random() < 0.3))
    parents = ["Ground", "Action"]
    if rng.random() < 0.25:
        add("Arm", ["free", "jammed"], "Action")
        parents = rng.choice([["Arm", "Ground"], [*parents, "Arm"]])
    rng.shuffle(parents)

    def worth(key: str) -> int:
        is_suited = ("ice" in key) == ("drill" in key or "Action" not in parents and "free" in key)
        amount = rng.randint(-9, 0) + 20 * is_suited
        return (amount - 21) * HUGE if is_dire else amount

    utility = {"parents": parents, "table": {key: worth(key) for key in keys(parents)}}
    data = {"chance": chance, "decision": "Action", "actions": values["Action"], "utility": utility}
    possible = networks.posterior(read_network(data), ("Radar", "Probe"), {"Action": "leave"})
    return data, dict(zip(("Radar", "Probe"), rng.choice(list(possible))))


def _part(rng: Random, readings: dict[str, str], most: int) -> dict[str, str]:
    return {name: readings[name] for name in rng.sample(list(readings), rng.randint(0, most))}


@sweep("q5", 60, corners=30, odd=ODD)
def choices(rng: Random, size: float, is_corner: bool) -> Draft:
    data, readings = _site(rng, is_corner, is_dire=is_corner and rng.random() < 0.3)
    evidence = _part(rng, readings, 2)
    if rng.random() < 0.5:
        earlier = {"earlier": _part(rng, readings, 2)} if is_corner else {}
        return _case("decide", network=data, evidence=evidence, **earlier)
    names = rng.sample([*data["chance"], "Action"], rng.randint(1, 2))
    known = {**evidence, "Action": rng.choice(data["actions"])}
    return _case("posterior", network=data, names=names, known=known)


@sweep("q6", 60, corners=30, odd=ODD)
def measurements(rng: Random, size: float, is_corner: bool) -> Draft:
    data, readings = _site(rng, is_corner)
    evidence = _part(rng, readings, 1)
    open_to = [name for name in ("Ground", *readings) if is_corner or name not in evidence]
    names = rng.sample(open_to, rng.randint(1, 2))
    kind = "vpi_after" if len(names) == 2 and rng.random() < 0.5 else "vpi"
    return _case(kind, network=data, names=names, evidence=evidence)


@sweep("q7", 50, corners=20, odd=ODD)
def rovers(rng: Random, size: float, is_corner: bool) -> Draft:
    data, readings = _site(rng, is_corner)
    prices = [0, 0.001, HUGE] if is_corner else [0.137, 0.419, 0.853, 2.371]
    costs = {name: rng.choice(prices) for name in rng.sample(list(readings), 2)}
    return {**_case("prospect", network=data, costs=costs), "world": {"readings": readings}}


def _situation(rng: Random, states: int, actions: int, is_corner: bool) -> Data:
    model, scale = pomdp(rng, states, 2, actions), rng.choice([0, HUGE])
    for effects in model["actions"].values():
        effects["sensor"] = [_row(rng, 2, is_corner) for _ in range(states)]
        if is_corner and scale:
            effects["reward"] = [(reward - 20) * scale for reward in effects["reward"]]
    if not is_corner:
        return {"pomdp": model, "belief": shares(rng, states, 10)}
    model["discount"] = rng.choice([0, 0.5, 1])
    return {"pomdp": model, "belief": _row(rng, states, True), "backwards": True}


@sweep("q8", 60, corners=40, odd=ODD)
def steps(rng: Random, size: float, is_corner: bool) -> Draft:
    given = _situation(rng, 2 + round(size), 1, is_corner)
    (action,) = given["pomdp"]["actions"]
    chances = beliefs.percept_chances(*situation_of(given), action)
    percept = min((percept for percept in chances if chances[percept]), key=chances.__getitem__)
    return _case("update", **given, action=action, percept=percept)


@sweep("q9", 50, corners=25, odd=ODD)
def trees(rng: Random, size: float, is_corner: bool) -> Draft:
    if is_corner and size > 0.95:
        still = {"transition": [[1]], "sensor": [[1]]}
        actions = {"dig": {**still, "reward": [1]}, "wait": {**still, "reward": [0]}}
        model = {"states": ["rock"], "percepts": ["grip"], "discount": 0.5, "actions": actions}
        long = _case("operate", pomdp=model, belief=[1], depth=1)
        return {**long, "world": {"turns": 110, "seed": 0}}
    given = _situation(rng, 2, 2, is_corner) | {"depth": rng.randint(1, 2 + (size > 0.8))}
    if rng.random() < 0.6:
        given["stakes"] = [rng.randint(1, 9) for _ in range(2)]
    if is_corner or rng.random() < 0.7:
        return _case("look_ahead", **given)
    return {**_case("operate", **given), "world": {"turns": 3, "seed": rng.randrange(100)}}
