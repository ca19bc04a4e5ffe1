kind: word_model
about: With a vocabulary of one word, that word is certain under each label.
corner: true
input: {letters: [jam, jam jam], labels: [1, 0], num_labels: 2, k: 2}
# From the reference; `grader generate` refreshes it until you edit it (f28543c6)
expected:
  prior: [0.5, 0.5]
  likelihood:
    jam: [1.0, 1.0]
