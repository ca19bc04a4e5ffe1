from math import prod

from worlds.factor import Factor, assignments


def weighted_sample(net, evidence, rng):
    sample = {}

    def value(variable):
        if variable not in sample:
            chances = net.distribution(variable, {x: value(x) for x in net.parents[variable]})
            # A race of exponential clocks, which each value wins with its own probability.
            times = {x: rng.expovariate(p) for x, p in chances.items() if p}
            sample[variable] = evidence.get(variable, min(times, key=times.get))
        return sample[variable]

    for variable in reversed(net.variables):
        value(variable)
    return [sample, prod(net.tables[variable][sample] for variable in evidence)]


def weighted_estimate(query, samples):
    sums = [sum(w for s, w in samples if row.items() <= s.items()) for row in assignments(query)]
    return Factor(query, [weight / sum(sums) for weight in sums]) if any(sums) else None
