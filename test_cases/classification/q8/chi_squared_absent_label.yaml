kind: chi_squared
about: Label 1 never reaches this split. Three children and two labels give two degrees of freedom.
corner: true
input:
  tree:
    counts: [9, 0, 6]
    attribute: 0
    children: {0: {counts: [4, 0, 0]}, 2: {counts: [3, 0, 2]}, 5: {counts: [2, 0, 4]}}
# From the reference; `grader generate` refreshes it until you edit it (ae336f23)
expected: {statistic: 4.44444444444, degrees: 2}
