kind: word_model
about: Label 1 has one letter with no words, so smoothing alone decides its probabilities.
corner: true
input:
  letters: [rent due, "", jam jam jam, due]
  labels: [2, 1, 0, 2]
  num_labels: 3
  k: 0.5
# From the reference; `grader generate` refreshes it until you edit it (ac19c043)
expected:
  prior: [0.25, 0.25, 0.5]
  likelihood:
    due: [0.111111111111, 0.333333333333, 0.555555555556]
    jam: [0.777777777778, 0.333333333333, 0.111111111111]
    rent: [0.111111111111, 0.333333333333, 0.333333333333]
