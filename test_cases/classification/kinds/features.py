"""Feature design (q6). Student code sees one unlabelled scan at a time; the judge does the rest."""

from typing import Any

import numpy as np

from grader.api import Parts, World, Wrong, check, conform
from grader.api.pictures import Picture
from test_cases.classification import datasets, pictures
from test_cases.classification.common import dealt_scans, numbers
from worlds.classifiers import Array

MAX_FEATURES = 200
HOPELESS = 0.4
DIGITS = list("0123456789")
NOT_FINITE = "Did you divide by zero, or take the root or logarithm of a negative number?"


class Scans(Parts):
    seed: World[int]
    only: World[list[int] | None] = None

    def prepare(self) -> None:
        scans, labels = dealt_scans(self.seed, len(datasets.digits()[1]))
        chosen = self.only or slice(None)
        self.scans, self.labels = scans[chosen], labels[chosen]
        self.shown = 0

    def given(self) -> dict[str, Any]:
        return {"scans": self.scans}

    def read(self, answer: object) -> Array:
        results = answer if isinstance(answer, np.ndarray) and answer.ndim else None
        rows = conform(answer, list[object], "your features") if results is None else results
        if len(rows) != len(self.scans):
            raise Wrong("malformed", f"there are {len(rows)} results for {len(self.scans)} scans.")
        table: list[Array] = []
        for number, row in enumerate(rows):
            self.shown = number
            if isinstance(row, np.ndarray) and row.ndim > 1:
                sizes = " by ".join(map(str, row.shape))
                message = f"scan {number}'s features should be one row, but are {sizes}."
                raise Wrong("wrong_shape", message, hint="ravel() flattens an array.")
            features = numbers(row, (None,), f"scan {number}'s features", NOT_FINITE)
            if not 1 <= len(features) <= MAX_FEATURES:
                message = f"scan {number} has {len(features)} features, not 1 to {MAX_FEATURES}."
                raise Wrong("feature_count", message)
            if table and len(features) != len(table[0]):
                raise Wrong(
                    "ragged",
                    f"scan {number} has {len(features)} features, but scan 0 has {len(table[0])}.",
                    hint="Does a crop follow the digit's size, or run off the edge of the scan?",
                )
            table.append(features)
        self.shown = 0
        return np.array(table)

    def drawing(self) -> str:
        return datasets.as_text([self.scans[self.shown] / 255])

    def pictures(self, answer: object) -> list[Picture]:
        if self.only:
            return [pictures.tiles("The scans", list(self.scans), [str(n) for n in self.labels])]
        readings = datasets.nearest_centroid(self.read(answer), self.labels)
        return [
            pictures.confusion(DIGITS, self.labels, readings),
            *pictures.misread(DIGITS, self.labels, readings, list(self.scans)),
        ]


@check(driver="drivers.scan_features")
def scan_features(case: Scans, answer: object) -> float | None:
    """Measures accuracy on all the scans. With `only`, checks just the form of a few answers."""
    features = case.read(answer)
    if case.only:
        return None
    readings = datasets.nearest_centroid(features, case.labels)
    accuracy = float(np.mean(readings == case.labels))
    if accuracy < HOPELESS:
        case.shown = int(np.argmax(readings != case.labels))
        raise Wrong(
            "unreadable",
            f"with your features, only {accuracy:.1%} of the scans are read correctly. "
            f"This {case.labels[case.shown]} is read as {readings[case.shown]}.",
            hint="Do your features change when a digit moves, or when the paper is darker?",
        )
    return accuracy
