"""Alpha-beta pruning (q3), judged against the order in which the student searched."""

from __future__ import annotations

from math import inf

from grader.api import Wrong, check
from grader.api.text import number
from test_cases.multiagent.kinds.trees import MinimaxTree, Searches
from worlds.game import FORAGER
from worlds.game_tree import Path


@check
class AlphaBetaTree(MinimaxTree):
    """Also: nothing is evaluated that the student's own earlier evaluations had ruled out."""

    def check(self, others: Searches) -> None:
        super().check(others)
        leaves = [path for path in self.evaluated if self.stops_at(self.states[path])]
        entered: dict[Path, int] = {}  # when the search first evaluated something below a state
        for time, leaf in enumerate(leaves):
            for moves in range(len(leaf) + 1):
                entered.setdefault(leaf[:moves], time)
            self.check_needed(leaf, entered)
        self.check_against_record(leaves)

    def check_needed(self, leaf: Path, entered: dict[Path, int]) -> None:
        """Compare the branches that each side has already tried on the way to this leaf."""
        offers: dict[bool, list[tuple[float, Path]]] = {True: [(-inf, ())], False: [(inf, ())]}
        for moves in range(len(leaf)):
            state, now = self.states[leaf[:moves]], entered[leaf[: moves + 1]]
            for way in state.actions():
                if entered.get(branch := (*state.path, way), now) < now:
                    offers[state.turn == FORAGER].append((self.values[branch], branch))
            (floor, ours), (ceiling, theirs) = max(offers[True]), min(offers[False])
            if floor > ceiling:
                self.focus = self.states[min(ours, theirs, key=len)[:-1]]
                self.needless = leaf
                self.grounds = {
                    ours[:-1]: f"the forager is sure of {number(floor)} by {ours[-1]}",
                    theirs[:-1]: f"the chasers can hold it to {number(ceiling)} by {theirs[-1]}",
                }
                if (unreached := leaf[: moves + 1]) != leaf:
                    self.grounds[unreached] = "play never gets here"
                apart = abs(len(ours) - len(theirs))
                raise Wrong(
                    "missed_deep_cut" if apart > 1 else f"missed_cut_{min(state.turn, 1)}",
                    f"your values are right, but you evaluated {self.states[leaf]} when it could "
                    f"no longer matter. The forager was sure of {number(floor)} by "
                    f"{self.move(ours)}, and the chasers could hold it to {number(ceiling)} by "
                    f"{self.move(theirs)}. So play never reaches {self.states[leaf[: moves + 1]]}.",
                    yours="evaluated " + self.names_up_to(leaf),
                    expected=f"no more of the actions of {state}",
                    hint="Tighten alpha or beta after every action, the root's too, and hand "
                    "both all the way down.",
                )

    def check_against_record(self, leaves: list[Path]) -> None:
        """A search in the listed order needs no state that the case's recorded search skipped."""
        places = [
            [self.states[leaf[:moves]].actions().index(way) for moves, way in enumerate(leaf)]
            for leaf in leaves
        ]
        # Skipping an earlier action of a visited state is also another order.
        visited = {tuple(place[: n + 1]) for place in places for n in range(len(place))}
        no_gaps = all(
            place[-1] == 0 or (*place[:-1], place[-1] - 1) in visited for place in visited
        )
        if self.generated is None or places != sorted(places) or not no_gaps:
            return
        for leaf in leaves:
            if self.states[leaf].name not in self.generated:
                self.needless = leaf
                raise Wrong(
                    "missed_recorded_cut",
                    f"you evaluated {self.states[leaf]}, which this order of actions can skip.",
                    yours="evaluated " + self.names_up_to(leaf),
                )

    def move(self, branch: Path) -> str:
        return f"{branch[-1]} at {self.states[branch[:-1]]}"

    def names_up_to(self, leaf: Path) -> str:
        paths = list(self.evaluated)
        names = [self.states[path].name for path in paths[: paths.index(leaf) + 1]]
        return ", ".join(names if len(names) <= 10 else ["...", *names[-10:]])
