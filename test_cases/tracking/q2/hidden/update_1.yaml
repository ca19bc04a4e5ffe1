# Made by `grader generate`, which will leave it alone once you edit it (13835b4a)
kind: observe
input:
  belief: [0.0, 0.72, 0.28]
  likelihood: [0.3, 0.5, 0.6]
# From the reference; `grader generate` refreshes it until you edit it (10049aeb)
expected:
  values: [0.0, 0.681818181818, 0.318181818182]
  slips:
    ignores_belief:
      row: 0
      values: [0.214285714286, 0.357142857143, 0.428571428571]
    ignores_evidence:
      row: 0
      values: [0.0, 0.72, 0.28]
