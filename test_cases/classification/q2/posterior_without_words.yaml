kind: word_posterior
about: An empty letter leaves the prior as it is.
corner: true
input:
  prior: [0.2, 0.3, 0.5]
  likelihood: {dear: [0.6, 0.2, 0.5], win: [0.4, 0.8, 0.5]}
  letter: ""
# From the reference; `grader generate` refreshes it until you edit it (fa72b3ed)
expected:
  posterior: [0.2, 0.3, 0.5]
