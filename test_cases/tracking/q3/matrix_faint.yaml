kind: forward_matrix
about: Tiny entries must be right to one part in a million too.
corner: true
input:
  transition: [[0.9, 0.1], [0.4, 0.6]]
  likelihood: [1.0e-200, 0.00001]
# From the reference; `grader generate` refreshes it until you edit it (d1a96cb7)
expected:
  values:
  - [9.0e-201, 4.0e-201]
  - [1.0e-06, 6.0e-06]
  slips:
    backwards:
      row: 0
      values: [9.0e-201, 1.0e-201]
    evidence_first:
      row: 0
      values: [9.0e-201, 4.0e-06]
