"""Functions whose answer is one number or one array (q6 to q8)."""

from itertools import combinations
from typing import Any

import numpy as np

from grader.api import Expected, check, conform, expect_close
from grader.api.pictures import Picture, heat_map
from grader.api.text import named
from grader.api.working import plus, term, times
from test_cases.learning.common import Call, numbers
from worlds.learners import Array


class Formula(Call):
    input_function: str
    args: dict[str, Any]  # passed in order, with lists as arrays
    returns: Expected[Any]

    def prepare(self) -> None:
        self.name = self.input_function.partition(".")[2]

    def given(self) -> Any:
        values = [np.array(v, float) if isinstance(v, list) else v for v in self.args.values()]
        return self.input_function, values

    def read(self, answer: object) -> Array:
        return numbers(answer, np.shape(self.returns), f"{self.name}(...)")

    def expect(self, answer: object) -> dict[str, Any]:
        return {"returns": conform(answer, float | list[float] | list[list[float]])}

    def working(self, path: tuple[int, ...]) -> str:
        match self.name, *self.args.values():
            case "store", patterns if path[0] != path[1]:
                return plus(times(*(pattern[unit] for unit in path)) for pattern in patterns)
            case "energy", weights, state:
                pairs = combinations(range(len(state)), 2)
                return f"-({plus(times(weights[i][j], state[i], state[j]) for i, j in pairs)})"
            case "on_probability", field, temperature:
                return f"1 / (1 + exp(-2 * {term(field)} / {term(temperature)}))"
            case "weight_vector", points, labels, alphas:
                return plus(map(times, alphas, labels, (point[path[0]] for point in points)))
            case "polynomial_kernel", x, z, degree, offset:
                return f"({plus([*map(times, x, z), offset])}) ** {degree}"
        return ""

    def drawing(self) -> str:
        return named(**self.args)

    def pictures(self, answer: object) -> list[Picture]:
        return [
            heat_map(f"{side} {self.name}(...)", np.atleast_2d(values))
            for side, values in (("Your", self.read(answer)), ("Expected", self.returns))
            if np.ndim(self.returns)
        ]


@check
def formula(case: Formula, answer: object) -> None:
    what = f"{case.name}(...)"
    expect_close(case.read(answer), case.returns, what, reason=case.name, working=case.working)
