"""Tuning (q3). The judge plays the learner, so it sees what each classifier was trained on."""

from dataclasses import dataclass
from typing import Any

from grader.api import Expected, Parts, World, Wrong, best_of, check, conform, expect_close, served
from grader.api.pictures import Picture, Table
from test_cases.classification.common import numbers
from test_cases.classification.pictures import bars
from worlds.classifiers import Array

MAX_TRAININGS = 200


@dataclass
class Training:
    k: float
    examples: list[int]
    tested: bool = False  # on a held-out example


def spans(examples: list[int]) -> str:
    if not examples:
        return "no examples"
    if examples == list(range(examples[0], examples[-1] + 1)):
        return f"examples {examples[0]} to {examples[-1]}"
    return f"{len(examples)} examples between {examples[0]} and {examples[-1]}"


@check(driver="drivers.tuning")
class Tuning(Parts):
    """`readings[i]` is how the classifier for `candidates[i]` reads the held-out examples.

    Like many real learners, it gets every example right that it was trained on.
    """

    labels: list[int]
    held_out: int
    candidates: list[float]
    readings: World[list[list[int]]]
    accuracies: Expected[list[float]]

    def prepare(self) -> None:
        self.cut = len(self.labels) - self.held_out
        self.trainings: list[Training] = []

    def require_known(self, examples: list[int]) -> None:
        if not all(0 <= example < len(self.labels) for example in examples):
            raise Wrong("unknown_example", "you passed on a row that is not one of `examples`.")

    @served
    def train(self, examples: list[int], labels: list[int], k: float) -> int:
        self.require_known(examples)
        if len(self.trainings) == MAX_TRAININGS:
            raise Wrong("endless", f"you called `train` more than {MAX_TRAININGS} times.")
        if k not in self.candidates:
            hint = "Is that a candidate's position or its accuracy, in place of the candidate?"
            raise Wrong("unknown_k", f"you trained with k = {k:g}, not a candidate.", hint=hint)
        if labels != [self.labels[example] for example in examples]:
            message = f"you trained on {spans(sorted(examples))}, with labels that are not theirs."
            raise Wrong("labels_misaligned", message, hint="Cut examples and labels alike.")
        self.trainings.append(Training(k, sorted(examples)))
        return len(self.trainings) - 1

    @served
    def classify(self, number: int, examples: list[int]) -> list[int]:
        self.require_known(examples)
        training = self.training(number)
        training.tested |= any(example >= self.cut for example in examples)
        guesses = self.readings[self.candidates.index(training.k)]
        seen = set(training.examples)
        return [
            self.labels[n] if n in seen or n < self.cut else guesses[n - self.cut] for n in examples
        ]

    def training(self, number: int | None) -> Training:
        if number is None or not 0 <= number < len(self.trainings):
            hint = "Return the very classifier that `train` gave you, not k or a wrapper."
            raise Wrong("no_classifier", "your second result did not come from `train`.", hint=hint)
        return self.trainings[number]

    def read(self, answer: object) -> tuple[Array, int | None]:
        accuracies, number = conform(answer, tuple[object, int | None], "your answer")
        return numbers(accuracies, (len(self.candidates),), "accuracies"), number

    def check_trial(self, k: float) -> None:
        trials = [training for training in self.trainings if training.k == k]
        if not trials:
            raise Wrong("candidate_skipped", f"you never trained with k = {k:g}.")
        fair = [trial for trial in trials if trial.examples == list(range(self.cut))]
        if not fair:
            leaked = any(example >= self.cut for example in trials[0].examples)
            raise Wrong(
                "trained_on_held_out" if leaked else "training_data_unused",
                f"your trial of k = {k:g} trained on the wrong examples.",
                yours=spans(trials[0].examples),
                expected=spans(list(range(self.cut))),
                hint="A test on examples that a classifier has seen flatters it." if leaked else "",
            )
        if not any(trial.tested for trial in fair):
            raise Wrong("not_tested", f"your trial of k = {k:g} never read a held-out example.")

    def check(self, answer: object) -> None:
        accuracies, number = self.read(answer)
        for k in self.candidates:
            self.check_trial(k)
        hint = "An accuracy is the share of the held-out examples that are read correctly."
        expect_close(accuracies, self.accuracies, "accuracies", reason="accuracy", hint=hint)
        final, best = self.training(number), best_of(dict(zip(self.candidates, self.accuracies)))
        if final.k not in best:
            message = "your accuracies are right, but the classifier you return has a worse k."
            due = " or ".join(f"{k:g}" for k in best)
            raise Wrong("not_best", message, f"k = {final.k:g}", f"k = {due}")
        if final.examples != (everything := list(range(len(self.labels)))):
            message = (
                "your k is right, but the classifier you return was not trained on all the data."
            )
            raise Wrong("not_retrained", message, spans(final.examples), spans(everything))

    def expect(self, answer: object) -> dict[str, Any]:
        return {"accuracies": self.read(answer)[0].tolist()}

    def drawing(self) -> str:
        rows = {"held-out labels": self.labels[self.cut :]}
        for k, guesses in zip(self.candidates, self.readings):
            rows[f"read with k = {k:g}"] = guesses
        lines = [f"{name:22}{''.join(map(str, row))}" for name, row in rows.items()]
        held_out = spans(list(range(self.cut, len(self.labels))))
        return "\n".join([f"Of {len(self.labels)} examples, {held_out} are held out.", *lines])

    def pictures(self, answer: object) -> list[Picture]:
        names = [f"k = {k:g}" for k in self.candidates]
        rows = [[f"{training.k:g}", spans(training.examples)] for training in self.trainings]
        calls = Table("Your calls of train", ["k", "trained on"], rows)
        return [*bars("Held-out accuracy", names, self.read(answer)[0], self.accuracies), calls]
