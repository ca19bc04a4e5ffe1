# Made by `grader generate`, which will leave it alone once you edit it (c732972f)
kind: observe
input:
  belief: [0.74, 0.12, 0.06, 0.0, 0.08, 0.0, 0.0]
  likelihood: [0.45, 0.05, 0.75, 0.2, 0.4, 0.7, 0.7]
# From the reference; `grader generate` refreshes it until you edit it (49558c9b)
expected:
  values: [0.800480769231, 0.0144230769231, 0.108173076923, 0.0, 0.0769230769231, 0.0, 0.0]
  slips:
    ignores_belief:
      row: 0
      values: [0.138461538462, 0.0153846153846, 0.230769230769, 0.0615384615385, 0.123076923077, 0.215384615385,
        0.215384615385]
    ignores_evidence:
      row: 0
      values: [0.74, 0.12, 0.06, 0.0, 0.08, 0.0, 0.0]
