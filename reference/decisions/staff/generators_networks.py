"""Cases for q5 to q7, and the working that a failure shows."""

from random import Random

import information
import networks

from grader.api import Case, best_of, generator, oracle
from grader.api.working import plus, times
from test_cases.decisions.kinds.prospecting import STOP
from worlds.decision_network import Assignment, DecisionNetwork, read_network

from .models import INSTRUMENTS, Data, network


def readings(rng: Random, data: Data) -> dict[str, str]:
    """Random networks have no zeros, so any readings are possible."""
    return {name: rng.choice(INSTRUMENTS[name]) for name in data["chance"] if name in INSTRUMENTS}


@generator("q5", public=1, hidden=3)
def query(rng: Random, size: float) -> Data:
    data = network(rng, 2, weather=size > 0.5, jams=True)
    known = {**readings(rng, data), "Action": rng.choice(data["actions"])}
    names = rng.sample(["Ground", "Arm"], 2)
    return {"kind": "posterior", "input": {"network": data, "names": names, "known": known}}


@generator("q5", public=2, hidden=5)
def choice(rng: Random, size: float) -> Data:
    data = network(rng, 2, weather=size > 0.5, jams=size > 0.2)
    evidence = dict(list(readings(rng, data).items())[: rng.randint(1, 2)])
    return {"kind": "decide", "input": {"network": data, "evidence": evidence}}


@oracle("decide")
def worked_utilities(case: Case) -> Data:
    net, evidence, working = read_network(case.input["network"]), case.input["evidence"], {}
    for action in net.actions:
        outcomes = networks.posterior(net, net.utility.parents, {**evidence, net.decision: action})
        working[action] = plus(times(p, net.utility.table[key]) for key, p in outcomes.items())
    return {"utilities": utilities(net, evidence), "working": working}


def utilities(net: DecisionNetwork, evidence: Assignment) -> dict[str, float]:
    return {action: networks.action_utility(net, action, evidence) for action in net.actions}


@generator("q6", public=2, hidden=5)
def reading(rng: Random, size: float) -> Data | None:
    data = network(rng, 3 if size > 0.5 else 2, weather=size > 0.5, jams=0.2 < size < 0.8)
    seen = readings(rng, data)
    known, *names = rng.sample(list(seen), len(seen))
    evidence = {known: seen[known]}
    if information.vpi(read_network(data), tuple(names), evidence) < 0.1:
        return None
    return {"input": {"network": data, "names": names, "evidence": evidence}}


@generator("q6", public=1, hidden=3)
def second_reading(rng: Random, size: float) -> Data | None:
    data = network(rng, 2, weather=True, jams=size > 0.5)
    first, second = rng.sample(list(readings(rng, data)), 2)
    evidence = {"Wind": rng.choice(["calm", "gusty"])}
    if information.vpi_after(read_network(data), first, second, evidence) < 0.1:
        return None
    given = {"network": data, "names": [first, second], "evidence": evidence}
    return {"kind": "vpi_after", "input": given}


def tidy(value: float) -> float:
    """Without the 1e-15 that subtraction leaves of a zero."""
    return round(value, 9) + 0.0


@oracle("vpi")
def worked_information(case: Case) -> Data:
    net, evidence = read_network(case.input["network"]), case.input["evidence"]
    names, branches = tuple(case.input["names"]), []
    for p, later in information.futures(net, names, evidence):
        action, worth = networks.best_action(net, later)
        result = ", ".join(later[name] for name in names)
        branches.append({"result": result, "chance": p, "action": action, "worth": tidy(worth)})
    action, worth = networks.best_action(net, evidence)
    value = tidy(information.vpi(net, names, evidence))
    return {"value": value, "now": {action: tidy(worth)}, "branches": branches}


@oracle("vpi_after")
def worked_sequel(case: Case) -> Data:
    net, evidence = read_network(case.input["network"]), case.input["evidence"]
    first, second = case.input["names"]
    branches = [
        {"result": later[first], "chance": p, "worth": tidy(information.vpi(net, (second,), later))}
        for p, later in information.futures(net, (first,), evidence)
    ]
    value = tidy(information.vpi_after(net, first, second, evidence))
    return {"value": value, "branches": branches}


def stages(data: Data, costs: dict[str, float], seen: Assignment) -> list[Data]:
    """Every stage that a right rover can reach, whichever way it breaks ties."""
    net, found = read_network(data), []
    todo: list[list[str]] = [[]]
    for measured in todo:
        evidence = {name: seen[name] for name in measured}
        values = {n: tidy(information.vpi(net, (n,), evidence)) for n in costs if n not in evidence}
        found.append({"measured": measured, "vpi": values, "utilities": utilities(net, evidence)})
        for name in best_of({STOP: 0, **{n: value - costs[n] for n, value in values.items()}}):
            if name != STOP and (later := sorted([*measured, name])) not in todo:
                todo.append(later)
    return found


@generator("q7", public=3, hidden=8)
def site(rng: Random, size: float) -> Data | None:
    data = network(rng, 3, weather=False, jams=size > 0.8)
    seen = readings(rng, data)
    costs = {name: rng.randint(1, 12) / 2 for name in seen}
    if len(stages(data, costs, seen)[-1]["measured"]) != (1 if size < 0.3 else 2):
        return None
    return {"input": {"network": data, "costs": costs}, "world": {"readings": seen}}


@oracle("prospect")
def reachable_stages(case: Case) -> Data:
    return {"stages": stages(case.input["network"], case.input["costs"], case.world["readings"])}
