kind: annealing
about: The weight is faint, but the temperature is far lower still, so each unit follows its field.
corner: true
input: {weights: [[0, 1.0e-4], [1.0e-4, 0]], state: [1, -1], temperatures: [5.0e-6], runs: 16}
# From the reference; `grader generate` refreshes it until you edit it (97ab80ac)
expected:
  chances: [1.0, 4.24835425529e-18, 1.80485138785e-35, 4.24835425529e-18]
