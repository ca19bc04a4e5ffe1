kind: word_posterior
about: Each word is faint evidence, and all 3,000 count.
corner: true
input: 
  prior: [0.5, 0.5]
  likelihood: {dear: [0.9, 0.9003], win: [0.1, 0.0997]}
  letter: dear
  repeat: 3000
# From the reference; `grader generate` refreshes it until you edit it (6fa3af01)
expected:
  posterior: [0.268974184012, 0.731025815988]
