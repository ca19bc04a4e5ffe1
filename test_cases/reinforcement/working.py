"""The assignment's formulas as text, filled in with a case's stored numbers."""

from collections.abc import Iterable

from grader.api.text import number
from worlds.mdp import MDP, Action, State, Values


def term(value: float) -> str:
    return f"({number(value, 6)})" if value < 0 else number(value, 6)


def highest(terms: Iterable[str]) -> str:
    first, *others = list(terms) or ["0"]
    return f"max({', '.join([first, *others])})" if others else first


def sample(reward: float, discount: float, future: str) -> str:
    return f"{number(reward, 6)} + {term(discount)} * {future}"


def blend(old: float, alpha: float, new: str) -> str:
    return f"(1 - {term(alpha)}) * {term(old)} + {term(alpha)} * ({new})"


def outcomes(mdp: MDP, discount: float, values: Values, state: State, action: Action) -> str:
    return " + ".join(
        f"{term(chance)} * ({sample(reward, discount, term(values.get(after, 0)))})"
        for after, chance, reward in mdp.transitions(state, action)
    )
