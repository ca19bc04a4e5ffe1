"""A particle filter follows chasers through a maze, for the student to watch.

Luck plays no part in the verdict: each particle must be within a step of an earlier one. No
reading in these cases has probability 0 anywhere, so a filter never has to start afresh.
"""

from __future__ import annotations

import numpy as np

from grader.api import Count, Expected, Wrong, check
from grader.api.pictures import Picture
from test_cases.tracking.drivers import spread, transition_of
from test_cases.tracking.kinds.samples import read_particles
from test_cases.tracking.scenes import Evidence, Row, Scene, Variable
from worlds.hunt import Ints


class Trail(Scene):
    input_maze: str
    copies: Count
    exact: Expected[list[list[Row]]]  # by chaser, step and state; only for pictures
    followed = ["chaser"]

    def prepare(self) -> None:
        self.adjacent = transition_of(self.given()) > 0
        self.first = spread(len(self.adjacent), self.copies, len(self.followed))

    def clouds(self, answer: object) -> Ints:
        steps, (count, chasers) = len(self.exact[0]), self.first.shape
        shape = (steps, count, chasers) if self.joint else (steps, count)
        return read_particles(answer, shape, [len(self.adjacent)] * chasers, "step")

    def hold(self, answer: object) -> None:
        assert self.maze
        before = self.first
        for t, cloud in enumerate(self.clouds(answer), 1):
            before, cloud = np.unique(before, axis=0), np.unique(cloud, axis=0)
            follows = self.adjacent[before[:, None], cloud[None, :]].all(axis=2).any(axis=0)
            if not follows.all():
                cells = " and ".join(str(self.maze.cells[i]) for i in cloud[follows.argmin()])
                self.blame(t - 1, *cloud[follows.argmin()])
                raise Wrong(
                    "teleported",
                    f"at step {t} a particle is at {cells}, out of reach of all earlier ones.",
                    hint="Each new particle is a copy of a whole old one, after one move.",
                )
            before = cloud

    def pictures(self, answer: object) -> list[Picture]:
        pictures: list[Picture] = []
        for k, name in enumerate(self.followed):
            if answer is not None:
                counts = [
                    np.bincount(cloud[:, k], minlength=len(self.adjacent)) / len(cloud)
                    for cloud in self.clouds(answer)
                ]
                pictures.append(self.maze_map(f"Your particles: the {name}", counts, k))
            pictures.append(self.maze_map(f"Exact belief: the {name}", self.exact[k], k))
        return pictures


class OneChaser(Trail):
    likelihoods: list[Row]


@check(driver="drivers.trail")
def trail(case: OneChaser, answer: object) -> None:
    case.hold(answer)


class TwoChasers(Trail):
    sensors: list[Variable]
    evidence: list[Evidence]
    followed = ["leader", "follower"]
    joint = True


@check(driver="drivers.joint_trail")
def joint_trail(case: TwoChasers, answer: object) -> None:
    case.hold(answer)
