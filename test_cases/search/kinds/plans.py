"""What the kinds of q1 to q6 share: the judge keeps the problem, and replays the plan."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, ClassVar

from grader.api import Expected, World, Wrong, conform, served, show
from test_cases.search.kinds.orders import Misstep, exceeds
from test_cases.search.spaces import Graph, Grid, Terrain, count, listed, number

MAX_REPEATS = 50
LONGEST_STORED_PLAN = 200


class Search(Terrain):
    """Subclasses judge the order of expansions, and the quality of the plan."""

    driver = "drivers.search"
    informed: ClassVar[bool] = False  # whether the search is given the heuristic
    shows_costs: ClassVar[bool] = False  # whether its picture gives g, h and f
    max_calls: World[int] = 3000  # of `successors`, for iterative deepening
    twice: World[bool] = False  # shows what a search keeps from one call to the next
    ignores_repeats: World[bool] = False  # for speed, the judge hears of first expansions alone
    expected_plan: Expected[list[str] | None] = None  # one right answer, only ever shown

    def prepare(self) -> None:
        super().prepare()
        self.rank = int(not self.edges)  # type: ignore[misc]  # a graph teaches more than a maze
        self.is_second = False
        self._clear_trace()

    def _clear_trace(self) -> None:
        self.reached: set[Hashable] = {self.space.start}
        self.calls: list[Hashable] = []
        self.expansions: dict[Hashable, int] = {}  # how often, in order of first expansion
        self.route: list[Hashable] = []  # of the student's plan, as far as it is legal
        self.named: dict[Hashable, str] = {}  # by the message, with what it says of each
        self.misstep = 0  # the number of the expansion that the message is about, if any

    def given(self) -> dict[str, Any]:
        start, options = self.space.start, {"twice": self.twice, "informed": self.informed}
        options["ignores_repeats"] = self.ignores_repeats
        # A sweep is in every handout, so its graphs are no secret, and asking for them is slow.
        is_open = self.edges and "/sweep_" in self.case.id and not self.case.hidden
        states = self.space.steps if is_open and isinstance(self.space, Graph) else ()
        shown = {"corridor": self.corridor, "graph": [[s, self._steps(s)] for s in states]}
        return {"start": start, "facts": self._facts(start), **shown, **options}

    def _facts(self, state: Hashable) -> tuple[bool, float]:
        return state in self.space.goals, self.space.estimate(state) if self.informed else 0

    def _steps(self, state: Hashable) -> list[Any]:
        return [[*step, *self._facts(step[0])] for step in self.space.successors(state)]

    @served
    def successors(self, state: Hashable) -> list[Any]:
        self.expanded([state])
        return self._steps(state)

    @served
    def expanded(self, states: list[Hashable]) -> None:
        for state in states:
            if state not in self.reached:
                message = f"you expanded {show(state)}, which you had not reached."
                raise Wrong("not_a_state", message)
            self.calls.append(state)
            self.expansions[state] = self.expansions.get(state, 0) + 1
            self.check_effort(state)
            self.reached.update([step[0] for step in self.space.successors(state)])

    @served
    def start_again(self, answer: object) -> None:
        """Judge the first of two searches."""
        if self.is_second or not self.twice:
            raise Wrong("already_over", "a plan came after the search was over.")
        self._check_search(answer)
        self.is_second = True
        self._clear_trace()

    def check_effort(self, state: Hashable) -> None:
        if self.expansions[state] <= MAX_REPEATS:
            return
        self.named, self.misstep = {state: "expanded too often"}, len(self.calls)
        raise Wrong(
            "expands_again",
            f"you expanded {state} more than {MAX_REPEATS} times, so the search was stopped.",
            yours=f"last expanded {listed(self.calls[-8:])}",
            hint="One pass of graph search remembers every state that it has expanded, and skips "
            "it when it leaves the frontier again.",
        )

    def check(self, answer: object) -> None:
        try:
            self._check_search(answer)
        except Wrong as wrong:
            if self.is_second:
                wrong.reason = "second_search"
                wrong.message = f"your first search was right, but on a second call {wrong}"
                wrong.hint = "A global, or a default argument like seen=set(), outlives the call."
            raise

    def _check_search(self, answer: object) -> None:
        if answer is None:
            self._check_giving_up()
        else:
            plan = conform(answer, list[object], "your plan")
            self._check_arrival(plan)
            if self.case.expected:  # a student's own maze comes without
                self.check_quality(plan)
            for state in self.route[:-1]:
                if state not in self.expansions:
                    self.named = {state: "never expanded"}
                    raise Wrong("guessed", f"your plan leaves {state}, which you never expanded.")
        try:
            self.check_order(list(self.expansions))
        except Misstep as wrong:
            first = self.calls.index(next(iter(wrong.named)))
            self.named, self.misstep = wrong.named, 1 + (wrong.call or first)
            raise

    def check_quality(self, plan: list[object]) -> None:
        """Any plan will do, unless a subclass asks for more."""

    def check_order(self, order: list[Hashable]) -> None:
        raise NotImplementedError

    def has_plan(self) -> bool:
        raise NotImplementedError

    def _check_giving_up(self) -> None:
        if self.case.expected and self.has_plan():
            raise Wrong(
                "gave_up",
                "you returned None, but a goal can be reached.",
                yours=f"None, after expanding {listed(list(self.expansions)) or 'nothing'}",
                expected=self.stored_plan(),
            )
        if left := self.reached - self.expansions.keys():
            self.named = {min(left, key=str): "never expanded"}
            raise Wrong(
                "gave_up_early",
                f"you returned None without expanding {min(map(str, left))}, "
                "which might have led to a goal.",
            )

    def _check_arrival(self, plan: list[object]) -> None:
        self.route, _ = self.replay(plan)
        here, taken = self.route[-1], len(self.route) - 1
        if taken == len(plan) and here in self.space.goals:
            if passed := [state for state in self.route[:-1] if state in self.space.goals]:
                self.named = {passed[0]: "already a goal"}
                raise Wrong(
                    "leaves_a_goal",
                    f"your plan goes on from {passed[0]}, which is already a goal.",
                    yours=self.describe(plan),
                    expected=self.stored_plan(),
                    hint="Is every state tested for being a goal, the start too?",
                )
            return
        if self.case.expected and not self.has_plan():
            raise Wrong(
                "plan_without_goal",
                "no goal can be reached, but you returned a plan.",
                yours=show(plan),
                expected="None",
                hint="An empty list means that the start is a goal. None means there is no plan.",
            )
        if taken == len(plan):
            self.named = {here: "where your plan ends"}
            raise Wrong(
                "misses_goal",
                f"your plan ends at {here}, which is not a goal.",
                yours=self.describe(plan),
                expected=self.stored_plan(),
            )
        self.named = {here: f"where action {taken + 1} cannot be taken"}
        if isinstance(plan[taken], tuple) and repr(plan[taken]) in map(repr, self.reached):
            self.named.setdefault(plan[taken], "a state, and not an action")
        reason, hint = self._why_illegal(plan)
        actions = [repr(action) for _, action, _ in self.space.successors(here)]
        raise Wrong(
            reason,
            f"action {taken + 1} of your plan is {show(plan[taken])}, "
            f"which cannot be taken at {here}.",
            yours=show(plan),
            expected=f"at {here}, {listed(actions, ' or ') or 'no action'}",
            hint=hint,
        )

    def _why_illegal(self, plan: list[object]) -> tuple[str, str]:
        if {repr(item) for item in plan} <= {repr(state) for state in self.reached}:
            return "states_for_actions", "Return the actions, not the states that they lead to."
        backwards, _ = self.replay(plan[::-1])
        if len(backwards) > len(plan) and backwards[-1] in self.space.goals:
            return "backwards", "Your plan is right when read backwards."
        return "illegal_action", "Each node needs its own path: just the actions that lead to it."

    def replay(self, plan: Sequence[object]) -> tuple[list[Hashable], float]:
        """The states that a plan passes and their cost, up to its first illegal action."""
        route: list[Hashable] = [self.space.start]
        total: float = 0
        for action in plan:
            steps = {step[1]: step for step in self.space.successors(route[-1])}
            if not isinstance(action, str) or action not in steps:
                break
            route.append(steps[action][0])
            total += steps[action][2]
        return route, total

    def describe(self, plan: Sequence[object]) -> str:
        return self.space.describe(plan, self.replay(plan)[0])

    def stored_plan(self) -> str:
        if self.expected_plan == []:
            return "[], since the start is a goal"
        return self.describe(self.expected_plan) if self.expected_plan else "a plan"

    def with_plan(self, plan: Any, **fact: object) -> dict[str, Any]:
        is_short = plan is not None and len(plan) <= LONGEST_STORED_PLAN
        return fact | ({"plan": conform(plan, list[str], "the plan")} if is_short else {})

    def drawing(self) -> str:
        return self.space.draw(self.route)

    def pictures(self, answer: object) -> list[Any]:
        from test_cases.search.pictures import plan_picture, search_picture

        plan = answer if isinstance(answer, list | tuple) else []
        route, cost = self.replay(plan)
        caption = count(len(self.calls), "expansion")
        if len(route) > 1:
            caption += f"; a plan of {count(len(route) - 1, 'action')} and cost {number(cost)}"
        if self.shows_costs:
            caption += (
                ". Cells with room show f = g + h" if self.maze else ". States show g + h = f"
            )
            caption += (
                ", where g is the cost of the cheapest way through the states expanded so far"
            )
        if self.misstep:
            caption += f". It opens at expansion {self.misstep}, which went wrong"
        drawn = [
            search_picture(
                caption,
                self.space,
                self.calls,
                route,
                named=self.named,
                misstep=self.misstep,
                shows_costs=self.shows_costs,
            )
        ]
        if (stored := self.expected_plan) and not self.corridor:
            route, cost = self.replay(stored)
            caption = f"{count(len(stored), 'action')}, cost {number(cost)}"
            drawn.append(plan_picture(caption, self.space, route, self.named))
        return drawn

    def smaller(self) -> Iterator[dict[str, Any]]:
        # Dropping an edge keeps a heuristic admissible; changing a number might not.
        edges = list(self.edges or ())
        for index in range(len(edges)):
            world = {**self.case.world, "edges": edges[:index] + edges[index + 1 :]}
            yield {"input": self.case.input, "world": world}

    @classmethod
    def from_file(cls, text: str) -> dict[str, Any]:
        Grid(text, None, ())  # a faulty layout is reported now, not in the middle of a run
        return {"input": {}, "world": {"maze": text}}


class AnyPlan(Search):
    solvable: Expected[bool]

    def has_plan(self) -> bool:
        return self.solvable

    def expect(self, answer: Any) -> dict[str, Any]:
        return self.with_plan(answer, solvable=answer is not None)


class FewestSteps(Search):
    steps: Expected[int | None]

    def has_plan(self) -> bool:
        return self.steps is not None

    def expect(self, answer: Any) -> dict[str, Any]:
        return self.with_plan(answer, steps=None if answer is None else len(answer))

    def check_quality(self, plan: list[object]) -> None:
        if self.steps is not None and len(plan) > self.steps:
            self.named = {self.route[-1]: "where your plan ends"}
            raise Wrong(
                "not_shortest",
                f"your plan reaches {self.route[-1]}, but one with fewer actions exists.",
                yours=f"{self.describe(plan)}  ({count(len(plan), 'action')})",
                expected=f"{self.stored_plan()}  ({count(self.steps, 'action')})",
            )


class LeastCost(Search):
    cost: Expected[float | None]

    def has_plan(self) -> bool:
        return self.cost is not None

    def expect(self, answer: Any) -> dict[str, Any]:
        return self.with_plan(answer, cost=None if answer is None else self.replay(answer)[1])

    def check_quality(self, plan: list[object]) -> None:
        if self.cost is not None and exceeds(cost := self.replay(plan)[1], self.cost):
            self.named = {self.route[-1]: "where your plan ends"}
            raise Wrong(
                "not_cheapest",
                f"your plan reaches {self.route[-1]}, but a cheaper one exists.",
                yours=f"{self.describe(plan)}  (cost {number(cost)})",
                expected=f"{self.stored_plan()}  (cost {number(self.cost)})",
            )
