"""q10: the weights that a learner arrives at, and how it then plays."""

import math
from functools import partial
from itertools import cycle
from typing import Annotated, Any

from grader.api import Expected, Fraction, Parts, Rule, World, Wrong, check, conform, served, show
from grader.api.pictures import Bars, Line, Mark, Markers, Picture, Plot, Style
from grader.api.text import listed, number
from test_cases.reinforcement import working
from test_cases.reinforcement.kinds.learners import Learning, Snapshot
from test_cases.reinforcement.pictures import in_full, q_view, shortened, side_by_side
from test_cases.reinforcement.setting import name_of
from test_cases.reinforcement.tables import Stored, q_name
from test_cases.replays import replay as game_replay
from worlds.game import new_game
from worlds.referee import Referee
from worlds.training import CHASERS, MAX_MOVES

GAMES = 50
SERIES: tuple[Style, ...] = ("a", "b", "c", "d", "e", "f")


def weights_of(snapshot: Snapshot) -> Stored:
    return dict(conform(snapshot[0], Stored, "self.weights"))


class Approximating(Learning):
    features: dict[str, dict[str, Stored]]  # by state and then action
    decay: Fraction = 1  # scales alpha after every episode
    weights: Expected[list[Stored]]  # after each step
    q_values: Expected[list[list[float]]]

    def prepare(self) -> None:
        super().prepare()
        self.has_right_weights = False  # at the step that is being checked

    def rate(self, n: int) -> float:
        return self.alpha * self.decay ** self.episode_of_step[n - 1] if n else self.alpha

    def terms(self, n: int, name: str) -> str:
        if not n:
            return ""
        state, action, *_ = self.steps[n - 1]
        q = dict(zip(self.pairs, self.q_values[n - 2] if n > 1 else [0.0] * len(self.pairs)))
        old = self.weights[n - 2].get(name, 0) if n > 1 else 0
        feature = self.features[name_of(state)][action].get(name, 0)
        error = f"({self.sample(n, q)} - {working.term(q[state, action])})"
        return f"{number(old, 6)} + {self.rate(n):g} * {error} * {working.term(feature)}"

    def expect(self, answer: object) -> dict[str, Any]:
        snapshots = self.read(answer)[1:]
        q_values = [list(self.q_of(snapshot).values()) for snapshot in snapshots]
        return {"weights": list(map(weights_of, snapshots)), "q_values": q_values}

    def feature_lines(self) -> list[str]:
        return [
            f"features({state}, {action}): {listed(values, 'none')}"
            for state, row in self.features.items()
            for action, values in row.items()
        ]

    def drawing(self) -> str:
        features = shortened("Features", self.feature_lines())
        note = f"\nself.alpha is multiplied by {self.decay} after each episode"
        return f"{features}\n{super().drawing()}{note if self.decay < 1 else ''}"

    def pictures(self, answer: object) -> list[Picture]:
        sides = {} if answer is None else {"Yours": [*map(weights_of, self.read(answer))]}
        sides["Expected"] = [{}, *self.weights]
        plots = [self.curves(title, history) for title, history in sides.items()]
        rest = [*in_full("Features", self.feature_lines()), *self.log()]
        if answer is None or not self.dispute or not self.has_right_weights:
            return [*plots, *rest]
        due = [dict(zip(self.pairs, row)) for row in [[0.0] * len(self.pairs), *self.q_values]]
        yours, expected = (
            [q_view(None, f"Step {n}", q) for n, q in enumerate(history)]
            for history in (list(map(self.q_of, self.read(answer))), due)
        )
        return [*side_by_side(None, yours, expected, self.dispute), *rest]

    def curves(self, title: str, history: list[Stored]) -> Picture:
        marks: list[Mark] = [
            Line([(n, w.get(name, 0)) for n, w in enumerate(history)], style=style, label=name)
            for name, style in zip(sorted(history[-1]), cycle(SERIES))
        ]
        if dispute := self.dispute:
            weight = history[dispute.stage].get(dispute.key, 0)
            label = f"{dispute.subject} after step {dispute.stage}: {number(weight)}"
            style: Style = "bad" if title == "Yours" else "expected"
            marks.append(Markers([(dispute.stage, weight)], "ring", style=style, label=label))
        return Plot(title, x_label="steps", y_label="weight", marks=marks)


@check(driver="drivers.weights")
def weights(case: Approximating, answer: object) -> None:
    history = zip(case.read(answer), [{}, *case.weights], [[0.0] * len(case.pairs), *case.q_values])
    for n, (snapshot, due, row) in enumerate(history):
        reason = "final_weight" if case.is_final(n) else "weight" if n > 1 else "first_weight"
        case.stage, when, q_values = n, case.when(n), dict(zip(case.pairs, row))
        name, terms = "the weight of {!r}".format, partial(case.terms, n)
        case.has_right_weights = False
        case.expect_table(weights_of(snapshot), due, name, reason, when, working=terms)
        case.has_right_weights = True
        when += "your weights are right, but "
        case.expect_table(case.q_of(snapshot), q_values, q_name, "q_value", when)
        for choice, state, worth in case.choices(snapshot, q_values):
            case.expect_choice(choice, state, worth, when)


@check(driver="drivers.play", rank=1)
class Play(Parts):
    """The judge keeps the games. The measure is the share of them that is won."""

    maze: str
    training_seed: int
    seeds: World[Annotated[list[int], Rule(minItems=1)]]

    def prepare(self) -> None:
        self.games = [Referee(self.maze, CHASERS, seed, MAX_MOVES) for seed in self.seeds]

    def given(self) -> dict[str, Any]:
        return {**self.inputs(), "games": len(self.games)}

    @served
    def step(self, actions: list[object]) -> list[list[str]]:
        """A round of every unfinished game: its actions, or none if it ended the game."""
        running = [game for game in self.games if not game.finished]
        if not running or len(actions) != len(running):
            raise Wrong("wrong_shape", "there is not one action for each unfinished game.")
        rounds = []
        for game, action in zip(running, actions):
            if not isinstance(action, str) or action not in game.state.actions():
                raise Wrong(
                    "illegal_action",
                    f"best_action returned something that the forager cannot do at "
                    f"{game.state.forager}.",
                    yours=show(action),
                    expected=" or ".join(game.state.actions()),
                )
            played = game.step(action)
            rounds.append([] if game.finished else played)
        return rounds

    def check(self, answer: tuple[object, object]) -> float:
        for name, weight in conform(answer[0], dict[object, object], "self.weights").items():
            if isinstance(weight, float) and not math.isfinite(weight):
                raise Wrong(
                    "diverged",
                    f"the weight of {show(name)} has become {weight} in training.",
                    hint="Large features make each update overshoot. Keep them between -1 and 1.",
                )
        if not all(game.finished for game in self.games):
            raise Wrong("unfinished", "not every game was played to its end.")
        return sum(game.state.won for game in self.games) / len(self.games)

    def drawing(self) -> str:
        return str(self.games[0].history[0])

    @classmethod
    def from_file(cls, text: str) -> dict[str, Any]:
        new_game(text)
        return {"input": {"maze": text, "training_seed": 0}, "world": {"seeds": [*range(GAMES)]}}

    def pictures(self, answer: tuple[object, object] | None) -> list[Picture]:
        by_score = sorted(self.games, key=lambda game: game.state.score)
        replays = [replay("Your best game", by_score[-1]), replay("Your worst game", by_score[0])]
        if answer is None:
            return replays
        scores = conform(answer[1], list[float], "the training scores")
        weights = conform(answer[0], dict[object, float], "self.weights")
        curve = Line(list(enumerate(scores, 1)), style="yours")
        bars = Bars({str(name): weight for name, weight in list(weights.items())[:20]})
        return [
            *replays,
            Plot("Training", marks=[curve], x_label="game", y_label="score"),
            Plot("Learned weights", marks=[bars]),
        ]


def replay(title: str, game: Referee) -> Picture:
    return game_replay(title, game.history, game.finished)
