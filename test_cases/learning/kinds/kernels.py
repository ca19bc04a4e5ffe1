"""Kernels (q8). Any features with the right dot products pass, and so does any witness."""

import numpy as np

from grader.api import Count, Expected, Wrong, check, conform, difference
from grader.api.arrays import Matrix
from grader.api.pictures import Picture, compare, heat_map
from grader.api.text import brief
from test_cases.learning.common import Call, numbers
from worlds.learners import Array

MOST_FEATURES = 2000
ROUNDING = 1e-9


class Lifting(Call):
    points: Matrix
    degree: Count
    offset: float
    gram: Expected[Matrix]

    def read(self, answer: object) -> Array:
        results = conform(answer, list[object], "your results", len(self.points))
        rows = [numbers(r, (None,), f"the features of point {n}") for n, r in enumerate(results)]
        lengths = sorted(set(map(len, rows)))
        if len(lengths) > 1 or lengths[0] > MOST_FEATURES:
            due = f"equally many for each point, and at most {MOST_FEATURES}"
            raise Wrong("feature_count", "the number of features is wrong.", brief(lengths), due)
        return np.array(rows)

    def pictures(self, answer: object) -> list[Picture]:
        features = self.read(answer)
        yours = heat_map("Dot products of your features", features @ features.T)
        return [yours, heat_map("The kernel", self.gram)]


@check(driver="drivers.feature_map", function="kernels.feature_map")
def feature_map(case: Lifting, answer: object) -> None:
    features, gram = case.read(answer), case.gram
    products = features @ features.T
    if found := difference(products, gram):
        i, j = found.path
        raise Wrong(
            "product_high" if products[i, j] > gram[i, j] else "product_low",
            f"the features of points {i} and {j} have a dot product that is not their kernel.",
            yours=f"{found.yours}, from {brief(features[i], 7)} · {brief(features[j], 7)}",
            expected=found.expected,
        )


class Gram(Call):
    gram: Matrix
    semidefinite: Expected[bool]

    def read(self, answer: object) -> Array:
        return numbers(answer, (len(self.gram),), "your witness")

    def pictures(self, answer: object) -> list[Picture]:
        matrix = heat_map("The matrix", self.gram)
        if answer is None:
            return [matrix]
        return [matrix, compare("Your witness", self.read(answer).tolist(), None, x_label="entry")]


@check(function="kernels.mercer_witness")
def mercer(case: Gram, answer: object) -> None:
    if answer is None:
        if not case.semidefinite:
            raise Wrong("missed", "you return None, but some v has v · (gram @ v) < 0.")
        return
    witness = case.read(answer)
    unit = witness / (np.abs(witness).max() or 1)
    if case.semidefinite or unit @ case.gram @ unit > -ROUNDING:
        value = witness @ case.gram @ witness
        raise Wrong(
            "false_alarm" if case.semidefinite else "not_a_witness",
            f"your v is no witness: v · (gram @ v) is {value:.3g}, not clearly below 0.",
            yours=brief(witness),
            expected="None, as the matrix has no witness" if case.semidefinite else "another v",
        )
