"""Judges samplers by their samples, never by an estimate, which exact inference could supply.

Each stored table in `chances` gives the probability that one attempt yields a sample in that row.
Attempts are independent, so each row's count is binomial, and the Chernoff bound, shared out over
all the rows, keeps a right sampler's risk of failing a case under one in a million.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import comb

from grader.api import Count, Expected, World, Wrong, check, conform, show, unlikely_count
from grader.api.pictures import Bars, Picture, Plot
from grader.api.working import told_apart, worked
from test_cases.bayesnets.comparing import same
from test_cases.bayesnets.pictures import listed, stated
from test_cases.bayesnets.scenes import OnNetwork, Stored
from worlds.factor import Assignment, Factor, read_factor


class Samples(OnNetwork):
    """Reads the lines that the driver makes of samples."""

    def prepare(self) -> None:
        self.parsed: dict[str, Assignment] = {}
        self.fixed: Assignment = getattr(self, "evidence", {})

    def line(self, sample: object, what: str = "a sample") -> str:
        """The line of a sound sample, which `parsed` then holds."""
        if isinstance(sample, str) and sample in self.parsed:
            return sample
        variables = self.graph.variables
        if isinstance(sample, str) and sample.count("\t") == len(variables) - 1:
            sample = dict(zip(variables, sample.split("\t")))
        values = conform(sample, dict[str, str], what)
        if missing := [variable for variable in variables if variable not in values]:
            hint = "Give a value to every variable, the observed ones too."
            raise Wrong("incomplete", f"{what} has no value for {listed(missing)}.", hint=hint)
        for variable, value in values.items():
            if value not in self.graph.domains.get(variable, ()):
                message = f"{what} has {variable}={show(value)}, which the network has not."
                raise Wrong("no_such_value", message)
        for variable, value in self.fixed.items():
            if values[variable] != value:
                message = f"{what} has {variable}={values[variable]}, against the evidence."
                raise Wrong("against_evidence", message)
        self.parsed[text := "\t".join(values[variable] for variable in variables)] = values
        return text


class Prior(Samples):
    calls: Count
    expected_chances: Expected[list[Stored]]
    among: World[int] = 1  # how many inputs share the risk of a false alarm
    counted = "samples"

    @cached_property
    def chances(self) -> list[Factor]:
        return [read_factor(entry) for entry in self.expected_chances]

    @property
    def trials(self) -> int:
        return self.calls

    @property
    def tests(self) -> int:
        return self.among * sum(len(table.table) for table in self.chances)

    @property
    def drawn(self) -> Sequence[str]:
        """The variables whose values come from their own tables."""
        return self.graph.variables

    def read(self, answer: object) -> list[str]:
        return [self.line(x) for x in conform(answer, list[object], "your samples", self.calls)]

    def tally(self, lines: Counter[str], table: Factor) -> Factor:
        counts = Factor(table.domains)
        for text, times in lines.items():
            counts[self.parsed[text]] += times
        return counts

    def check_counts(self, lines: Counter[str]) -> None:
        for sample in map(self.parsed.__getitem__, lines):
            for variable in self.drawn:
                if self.graph.probability(variable, sample) == 0:
                    family = {x: sample[x] for x in (variable, *self.graph.parents[variable])}
                    message = f"a sample has {stated(family)}, which has probability 0."
                    raise Wrong("impossible_sample", message)
        for table in self.chances:
            for row, count in self.tally(lines, table).rows():
                if unlikely_count(int(count), self.trials, table[row], self.tests):
                    reason, hint = self.cause(lines, table)
                    raise Wrong(
                        reason,
                        f"too {'many' if count > table[row] * self.trials else 'few'} of your "
                        f"samples have {stated(row)}. Chance cannot explain that.",
                        f"{count:.0f} from {self.trials} {self.counted}",
                        f"about {table[row] * self.trials:.0f}",
                        hint,
                    )

    def cause(self, lines: Counter[str], table: Factor) -> tuple[str, str]:
        if len(lines) == 1:
            return "all_alike", (
                "All your samples are the same. Draw from the rng that you are given, without "
                "seeding it, and make a new dict for each sample."
            )
        if len(table.variables) > 1 and len(self.chances[0].variables) == 1:
            return "wrong_together", "Each variable alone comes out right, but not all together."
        return "wrong_counts", ""

    def pictures(self, answer: object) -> list[Picture]:
        table = self.chances[-1]
        due = {",".join(key): p * self.trials for key, p in table.table.items()}
        bars = [Bars(due, style="expected", label="on average")]
        if answer is not None:
            counts = self.tally(Counter(self.read(answer)), table).table.values()
            bars.insert(0, Bars(dict(zip(due, counts)), style="yours", label="your samples"))
        plot = Plot("Samples", x_label=listed(table.variables), y_label="count", marks=bars)
        return [self.network_picture(), plot]


@check(driver="drivers.prior", rank=1)
def prior(case: Prior, answer: object) -> None:
    case.check_counts(Counter(case.read(answer)))


class Rejection(Prior):
    evidence: Assignment
    attempts: Count
    kept: Expected[float]
    counted = "attempts"

    @property
    def trials(self) -> int:
        return self.calls * self.attempts

    @property
    def tests(self) -> int:
        return super().tests + self.among * (self.attempts + 2)

    def batches(self, answer: object) -> list[list[str]]:
        calls = conform(answer, list[object], "your lists of samples", self.calls)
        return [[*map(self.line, conform(x, list[object], "your samples"))] for x in calls]

    def read(self, answer: object) -> list[str]:
        return [text for batch in self.batches(answer) for text in batch]


@check(driver="drivers.rejection", rank=1)
def rejection(case: Rejection, answer: object) -> None:
    batches, chance = case.batches(answer), case.kept
    attempts, sizes = case.attempts, Counter(map(len, batches))
    if max(sizes) > attempts:
        message = f"you returned {max(sizes)} samples from {attempts} attempts."
        raise Wrong("more_than_attempts", message)
    if unlikely_count(kept := sum(map(len, batches)), case.trials, chance, case.tests):
        raise Wrong(
            "kept_all" if kept == case.trials else "wrong_number_kept",
            f"you kept {kept} samples from {case.trials} attempts, but the evidence has "
            f"probability {chance:.3g}.",
            f"{kept} samples",
            f"about {chance * case.trials:.0f}",
            "An attempt that misses the evidence is lost: it is neither mended nor made again.",
        )
    case.check_counts(Counter(text for batch in batches for text in batch))
    # Right totals are not enough: how many survive a few attempts must vary as chance has it.
    for size in range(attempts + 1 if attempts <= 20 else 0):
        due = comb(attempts, size) * chance**size * (1 - chance) ** (attempts - size)
        if unlikely_count(sizes[size], len(batches), due, case.tests):
            raise Wrong(
                "not_by_chance",
                f"{sizes[size]} of {len(batches)} calls kept {size} of {attempts} attempts.",
                f"{sizes[size]} calls",
                f"about {due * len(batches):.0f}",
                "Do not work out how many to keep. Let each attempt stand or fall by itself.",
            )


class Weighted(Prior):
    evidence: Assignment
    weights: Expected[Stored]

    @property
    def drawn(self) -> Sequence[str]:
        return [x for x in self.graph.variables if x not in self.evidence]

    def pairs(self, answer: object) -> list[tuple[str, float]]:
        items = conform(answer, list[object], "your samples", self.calls)
        conform(items[0], tuple[object, float], "your (sample, weight)")
        pairs = conform(items, list[tuple[object, float]], "your (sample, weight) pairs")
        return [(self.line(sample), weight) for sample, weight in pairs]

    def read(self, answer: object) -> list[str]:
        return [text for text, _ in self.pairs(answer)]


@check(driver="drivers.weighted")
def weighted(case: Weighted, answer: object) -> None:
    pairs, weights = case.pairs(answer), read_factor(case.weights)
    distinct = dict.fromkeys(pairs)
    if wrong := [(x, w) for x, w in distinct if not same(w, weights[case.parsed[x]])]:
        sample, weight = case.parsed[wrong[0][0]], wrong[0][1]
        if len({w for _, w in distinct}) == 1:
            reason = "unweighted" if weight == 1 else "same_weight"
        elif all(w > weights[case.parsed[x]] for x, w in wrong):
            reason = "too_heavy"
        else:
            reason = "too_light"
        message = f"the sample {stated(sample)} has the wrong weight."
        mine, due = told_apart(weight, weights[sample])
        raise Wrong(reason, message, mine, worked(due, due, case.product(case.evidence, sample)))
    case.check_counts(Counter(text for text, _ in pairs))
