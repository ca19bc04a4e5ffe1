"""Naive Bayes on small data, checked number by number (q1, q2)."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np

from grader.api import Expected, Wrong, check, conform, expect_close
from grader.api.arrays import Matrix, Vector
from grader.api.differences import tabled
from grader.api.pictures import Picture
from grader.api.text import brief
from grader.api.working import group, share, term, times, told_apart, worked
from test_cases.classification.common import WHOLE_ROW, Call, examples_text, numbers, same
from test_cases.classification.pictures import bars, side_by_side
from worlds.classifiers import Array

UNDEFINED = "A probability can be exactly 0 or 1. Both 0 / 0 and 0 * log(0) are NaN."
UNDERFLOW = "A long product underflows to 0, and so does exp of a very negative sum."


def require_distribution(
    values: Array, what: str, hint: str, due: Array, working: Callable[[tuple[int]], str]
) -> None:
    if (values < 0).any():
        hint = "Are these logarithms? The answer must be probabilities."
        raise Wrong("negative", f"{what} has a negative entry: {brief(values)}.", hint=hint)
    if not same(values.sum(), 1):
        message = f"{what} is not normalised: it sums to {told_apart(values.sum(), 1)[0]}."
        right = worked(brief(due), brief(due[0]), working((0,)))
        raise Wrong("not_normalised", message, brief(values), right, hint)


class Model(Call):
    labels: list[int]
    num_labels: int
    k: float
    prior: Expected[Vector]

    def prior_working(self, path: tuple[int, ...]) -> str:
        return f"{self.labels.count(path[0])} / {len(self.labels)}"

    def prior_pictures(self, prior: Array) -> list[Picture]:
        return tabled("prior[label]", dict(enumerate(prior)), dict(enumerate(self.prior)))

    def check_prior(self, prior: Array) -> None:
        hint = "The prior is each label's share of the training examples, with no smoothing."
        require_distribution(prior, "prior", hint, self.prior, self.prior_working)
        expect_close(
            prior, self.prior, "prior", reason="prior", hint=hint, working=self.prior_working
        )


class PixelModel(Model):
    images: list[list[int]]
    ink: Expected[Matrix]

    def arguments(self) -> list[Any]:
        return [np.array(self.images), np.array(self.labels), self.num_labels, self.k]

    def read(self, answer: object) -> tuple[Array, Array]:
        prior, ink = conform(answer, tuple[object, object], "your (prior, ink)")
        count, pixels = self.num_labels, len(self.images[0])
        return numbers(prior, (count,), "prior"), numbers(ink, (count, pixels), "ink")

    def expect(self, answer: object) -> dict[str, Any]:
        return dict(zip(("prior", "ink"), self.read(answer)))

    def drawing(self) -> str:
        return f"fit_pixels with k = {self.k}\n{examples_text(self.images, self.labels)}"

    def working(self, path: tuple[int, ...]) -> str:
        label, pixel = path
        seen = [image[pixel] for image, own in zip(self.images, self.labels) if own == label]
        return (
            f"({group(seen)} + {term(self.k)}) / ({len(seen)} + 2 * {term(self.k)})\n"
            f"The first terms are pixel {pixel} of each example with label {label}."
        )

    def pictures(self, answer: object) -> list[Picture]:
        prior, ink = self.read(answer)
        return self.prior_pictures(prior) or side_by_side("ink[label][pixel]", ink, self.ink)


@check(function="bayes.fit_pixels")
def pixel_model(case: PixelModel, answer: object) -> None:
    prior, ink = case.read(answer)
    case.check_prior(prior)
    if same(ink, 1 - case.ink):
        reason, hint = "ink_complement", "Your table holds P(pixel is 0), not P(pixel is 1)."
    elif case.k > 0 and ((ink <= 0) | (ink >= 1)).any():
        reason, hint = "ink_extreme", "With k > 0, every entry lies strictly between 0 and 1."
    else:
        reason, hint = "ink", "Count within one label. Each of a pixel's two values gains k."
    expect_close(ink, case.ink, "ink", reason=reason, hint=hint, working=case.working)


class WordModel(Model):
    letters: list[str]
    likelihood: Expected[dict[str, Vector]]

    def arguments(self) -> list[Any]:
        letters = [letter.split() for letter in self.letters]
        return [letters, np.array(self.labels), self.num_labels, self.k]

    def read(self, answer: object) -> tuple[Array, dict[str, Array]]:
        prior, table = conform(answer, tuple[object, dict[str, object]], "your (prior, likelihood)")
        words, shape = sorted(set(" ".join(self.letters).split())), (self.num_labels,)
        if odd := sorted(set(table) ^ set(words)):
            verb = "has the stray word" if odd[0] in table else "lacks the word"
            hint = "Its keys are exactly the words of the training letters, whatever their label."
            raise Wrong("vocabulary", f"likelihood {verb} {odd[0][:40]!r}.", hint=hint)
        rows = {word: numbers(table[word], shape, f"likelihood[{word!r}]") for word in words}
        return numbers(prior, shape, "prior"), rows

    def expect(self, answer: object) -> dict[str, Any]:
        return dict(zip(("prior", "likelihood"), self.read(answer)))

    def drawing(self) -> str:
        return f"fit_words with k = {self.k}\n{examples_text(self.letters, self.labels)}"

    def working(self, path: tuple[Any, ...]) -> str:
        (word, label), k = path, term(self.k)
        own = [text.split() for text, its in zip(self.letters, self.labels) if its == label]
        counts, lengths = group(x.count(word) for x in own), group(map(len, own))
        return (
            f"({counts} + {k}) / ({lengths} + {len(self.likelihood)} * {k})\n"
            f"Each letter with label {label} has a term above the line, and its length below."
        )

    def pictures(self, answer: object) -> list[Picture]:
        prior, table = self.read(answer)
        yours, expected = (np.array([side[w] for w in table]) for side in (table, self.likelihood))
        tables = side_by_side("P(word | label)", yours, expected, list(table))
        return self.prior_pictures(prior) or tables


@check(function="bayes.fit_words")
def word_model(case: WordModel, answer: object) -> None:
    prior, table = case.read(answer)
    case.check_prior(prior)
    reason, hint = "likelihood", "A word counts each time it occurs, and gains k on top."
    for label, total in enumerate(np.sum(list(table.values()), axis=0)):
        if not same(total, 1):
            reason = "likelihood_total"
            hint = (
                f"Over all words, your P(word | {label}) sums to {total:.6g}, not 1. "
                "The denominator must be the sum of the numerators."
            )
            break
    expect_close(
        table, case.likelihood, "likelihood", reason=reason, hint=hint, working=case.working
    )


class Posterior(Call):
    prior: Vector
    posterior: Expected[Vector]

    def evidence(self, label: int) -> list[float | str]:
        raise NotImplementedError

    def working(self, path: tuple[int, ...]) -> str:
        return share([times(p, *self.evidence(n)) for n, p in enumerate(self.prior)], path[0])

    def pictures(self, answer: object) -> list[Picture]:
        names = [f"label {label}" for label in range(len(self.prior))]
        yours = numbers(answer, self.prior.shape, "posterior")
        return bars("Posterior", names, yours, self.posterior)


def check_posterior(case: Posterior, answer: object, hazard: str, hint: str) -> None:
    """`hazard` is how the arithmetic can break down."""
    yours = numbers(answer, case.prior.shape, "posterior", hazard)
    if not yours.any():
        raise Wrong("all_zero", "every entry of your posterior is 0.", hint=hazard)
    require_distribution(
        yours, "posterior", "Divide each label's score by their sum.", case.posterior, case.working
    )
    reason = "posterior"
    if same(yours, case.prior):
        reason, hint = "just_prior", f"You returned the prior. {hazard}"
    elif same(case.posterior, yours * case.prior / (yours @ case.prior)):
        reason, hint = "no_prior", "Yours would be right if all labels were equally common."
    expect_close(yours, case.posterior, "posterior", reason=reason, hint=hint, working=case.working)


class PixelEvidence(Posterior):
    ink: Matrix
    image: list[int]

    def arguments(self) -> list[Any]:
        return [self.prior, self.ink, np.array(self.image)]

    def evidence(self, label: int) -> list[float | str]:
        return [p if on else f"(1 - {term(p)})" for p, on in zip(self.ink[label], self.image)]

    def working(self, path: tuple[int, ...]) -> str:
        if (self.ink == 1 - np.array(self.image)).any(axis=1)[self.prior > 0].all():
            return "the prior, since every label is ruled out"
        return super().working(path)

    def drawing(self) -> str:
        rows = [f"ink[{label}]  {brief(row, WHOLE_ROW)}" for label, row in enumerate(self.ink)]
        return "\n".join([f"prior   {brief(self.prior)}", *rows, f"image   {self.image}"])


@check(function="bayes.pixel_posterior")
def pixel_posterior(case: PixelEvidence, answer: object) -> None:
    hint = "Every pixel is evidence, inked or blank. A probability of 0 rules a label out."
    check_posterior(case, answer, UNDEFINED, hint)


class WordEvidence(Posterior):
    likelihood: dict[str, Vector]
    letter: str
    repeat: int = 1

    def arguments(self) -> list[Any]:
        return [self.prior, self.likelihood, self.letter.split() * self.repeat]

    def evidence(self, label: int) -> list[float | str]:
        known = Counter(word for word in self.letter.split() if word in self.likelihood)
        powers = [(self.likelihood[word][label], n * self.repeat) for word, n in known.items()]
        return [p if n == 1 else f"{term(p)} ** {n}" for p, n in powers]

    def drawing(self) -> str:
        rows = [f"P({word} | label)  {brief(row)}" for word, row in self.likelihood.items()]
        times = f", {self.repeat} times over" if self.repeat != 1 else ""
        return "\n".join([f"prior  {brief(self.prior)}", *rows, f"letter: {self.letter!r}{times}"])


@check(function="bayes.word_posterior")
def word_posterior(case: WordEvidence, answer: object) -> None:
    hint = "A known word counts each time it occurs. An unknown one is skipped."
    check_posterior(case, answer, UNDERFLOW, hint)
