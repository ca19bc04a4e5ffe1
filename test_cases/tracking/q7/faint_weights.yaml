kind: weigh
about: Tiny weights must be right to one part in a million too.
corner: true
input:
  particles: [1, 0, 2]
  likelihood: [1.0e-200, 0.00001, 0]
# From the reference; `grader generate` refreshes it until you edit it (980753f9)
expected:
  values: [1.0e-05, 1.0e-200, 0.0]
  slips:
    normalised:
      row: 0
      values: [1.0, 1.0e-195, 0.0]
