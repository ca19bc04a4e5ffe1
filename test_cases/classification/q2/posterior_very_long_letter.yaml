kind: word_posterior
about: Both products are near 1e-2000, far below the smallest float. Their ratio is ordinary.
corner: true
input:
  prior: [0.5, 0.5]
  likelihood: {dear: [0.1, 0.2], win: [0.1, 0.0501], jam: [0.8, 0.7499]}
  letter: dear win
  repeat: 1000
# From the reference; `grader generate` refreshes it until you edit it (edc2b0bd)
expected:
  posterior: [0.119412789192, 0.880587210808]
