"""Any path passes that is as likely as the best one."""

from __future__ import annotations

import math

from grader.api import Expected, Wrong, check, conform, show
from grader.api.pictures import Line, Markers, Picture, Plot, Style
from test_cases.tracking.arrays import LONG, TOLERANCE, read
from test_cases.tracking.drivers import model_of
from test_cases.tracking.pictures import animation
from test_cases.tracking.scenes import Model, Row
from test_cases.tracking.slips import advice


class Decoding(Model):
    path: Expected[list[int]]
    first: Expected[Row]  # P(X_1)
    log_probability: Expected[float]  # of the path and the readings together
    slips: Expected[dict[str, list[int]]] = {}

    def prepare(self) -> None:
        _, self.moves, self.heard = model_of(self.given())

    def parse(self, answer: object) -> list[int]:
        items = conform(answer, list[object], "your path")
        steps, states = self.heard.shape
        if len(items) != steps:
            raise Wrong(
                "wrong_length",
                f"there are {steps} readings, but your path has {len(items)} states.",
                yours=show(items),
                hint="Return x_1 to x_T: one state for each reading, and none for time 0.",
            )
        path = read(items, (steps,), "your path").tolist()
        for t, state in enumerate(path, 1):
            if state not in range(states):
                self.blame(t - 1)
                raise Wrong(
                    "not_a_state",
                    f"at step {t} your path has {state:g}; the states are 0 to {states - 1}.",
                )
        return [int(state) for state in path]

    def pictures(self, answer: object) -> list[Picture]:
        best = self.picture("A most likely path", self.path, "expected")
        return (
            [best] if answer is None else [self.picture("Yours", self.parse(answer), "yours"), best]
        )

    def picture(self, title: str, path: list[int], style: Style) -> Picture:
        if not (maze := self.maze):
            line = Line(list(enumerate(path, 1)), style=style)
            return Plot(title, x_label="step", y_label="state", marks=[line])
        cells, frames = [maze.cells[state] for state in path], []
        for t, cell in enumerate(cells):
            line = Line(cells[: t + 1], style=style, label="the path")
            marks = [line, Markers([cell], "ring", style=style), *self.chaser_marks(t)]
            frames.append(self.frame(t, marks))
        return animation(title, maze, frames)


@check(function="hindsight.most_likely_path")
def path(case: Decoding, answer: object) -> None:
    path, best = case.parse(answer), case.path
    total, flaw, impossible = 0.0, "", []
    for t, state in enumerate(path):
        arrives = case.moves[path[t - 1], state] if t else case.first[state]
        if arrives == 0 or case.heard[t, state] == 0:
            why = "the reading rules out" if arrives else "the chaser cannot have moved to"
            total, impossible = -math.inf, [state]
            flaw = f"your path is impossible: at step {t + 1}, {why} {case.state(state)}."
            break
        total += math.log(arrives) + math.log(case.heard[t, state])
    if total >= case.log_probability - TOLERANCE:
        return

    t = next(t for t in range(len(path)) if path[t] != best[t])
    case.blame(t, path[t], *impossible)
    reason, hint = "impossible" if flaw else "not_most_likely", ""
    if slips := [name for name, slip in case.slips.items() if slip == path]:
        reason, hint = advice(slips)
    elif len(path) >= LONG and len(set(path[-LONG // 4 :])) == 1:
        reason = "underflow"
        hint = (
            "Your path ends by repeating one state, which looks like underflow: every product "
            "became 0. Add logarithms, or rescale at each step."
        )
    start = max(0, t - 3)

    def part(states: list[int], log: float) -> str:
        shown = states[start : start + 12]
        span = f"steps {start + 1} to {start + len(shown)}"
        return f"{span}: {shown}, log P(path, readings) = {log:.6f}"

    raise Wrong(
        reason,
        f"{flaw or 'a likelier path exists.'} The paths part at step {t + 1}: "
        f"yours is in {case.state(path[t])}, and a best one in {case.state(best[t])}.",
        yours=part(path, total),
        expected=part(best, case.log_probability),
        hint=hint,
    )
