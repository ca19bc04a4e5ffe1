"""Functions whose answer is one number or one array (q6 to q8)."""

from typing import Any

import numpy as np

from grader.api import Expected, check, conform, expect_close
from grader.api.pictures import Picture, heat_map
from grader.api.text import named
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
    expect_close(case.read(answer), case.returns, f"{case.name}(...)", reason=case.name)
