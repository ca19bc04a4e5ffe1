kind: observe
about: The reading is very improbable everywhere, but it is not impossible.
corner: true
input:
  belief: [0.5, 0.5]
  likelihood: [1.0e-200, 3.0e-200]
world:
  names: [den, hall]
# From the reference; `grader generate` refreshes it until you edit it (db1cca90)
expected:
  values: [0.25, 0.75]
  slips:
    ignores_evidence:
      row: 0
      values: [0.5, 0.5]
