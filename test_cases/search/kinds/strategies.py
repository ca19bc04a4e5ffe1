"""The kinds of q1 to q6: one for each order of expansion."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from grader.api import Wrong, check
from test_cases.search.kinds import orders
from test_cases.search.kinds.plans import AnyPlan, FewestSteps, LeastCost
from test_cases.search.spaces import listed

MAX_CALLS_ON_OWN_MAZE = 5000


@check
class DepthFirst(AnyPlan):
    def check_order(self, order: list[Hashable]) -> None:
        orders.check_depth_first(self.space, order)


@check
class BreadthFirst(FewestSteps):
    order_hint = "Finish each depth before the next, whatever the actions cost."

    def check_order(self, order: list[Hashable]) -> None:
        orders.check_best_first(
            self.space, order, lambda g, h: g, name="depth", hint=self.order_hint, count_steps=True
        )


@check
class CheapestPlan(LeastCost):
    def check_order(self, order: list[Hashable]) -> None:
        hint = "Order the frontier by the cost of the whole way from the start."
        orders.check_best_first(self.space, order, lambda g, h: g, name="cost so far", hint=hint)


@check
class AStar(LeastCost):
    informed = True
    shows_costs = True

    def check_order(self, order: list[Hashable]) -> None:
        hint = "Order the frontier by the cost so far plus the estimate of the node's own state."
        judged = orders.while_consistent(self.space, order)
        orders.check_best_first(self.space, judged, lambda g, h: g + h, name="g + h =", hint=hint)


@check
class Deepening(BreadthFirst):
    order_hint = "Raise the limit by one each round, and let no path go past it."

    def check_effort(self, state: Hashable) -> None:
        if len(self.calls) > self.max_calls:
            raise Wrong(
                "never_ends",
                f"you made more than {self.max_calls} expansions, so the search was stopped.",
                yours=f"last expanded {listed(self.calls[-10:])}",
                hint="Never extend a path with a state that is already on it, and stop after a "
                "round in which the limit cut nothing off."
                if self.case.expected
                else "Open ground has so many paths that even right code may need more. Try a "
                "maze of corridors.",
            )

    def check_order(self, order: list[Hashable]) -> None:
        super().check_order(order)
        orders.check_rounds(self.space, self.calls)
        orders.check_rounds_are_depth_first(self.space, self.calls)

    @classmethod
    def from_file(cls, text: str) -> dict[str, Any]:
        return super().from_file(text) | {
            "world": {"maze": text, "max_calls": MAX_CALLS_ON_OWN_MAZE}
        }


@check
class Greedy(AnyPlan):
    informed = True

    def check_order(self, order: list[Hashable]) -> None:
        hint = "Choose among all waiting states, by the estimate alone."
        orders.check_best_first(self.space, order, lambda g, h: h, name="estimate", hint=hint)
