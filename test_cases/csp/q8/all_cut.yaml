about: The cutset may be every variable. What is left then has the solution {}.
hint: An empty dict is false in an `if`, just as None is. Test with `is None`.
corner: true
input:
  cutset: [A, B]
world:
  domains: {A: [1, 2], B: [1, 2]}
  constraints:
    - [less, B, A]
# From the reference; `grader generate` refreshes it until you edit it (2951d3ce)
expected: {solvable: true}
