kind: bayes_rule
about: The effect is very unlikely whatever its cause. Only the proportions matter, so do not pad the total.
corner: true
input:
  prior: {chill: 0.6, bite: 0.4}
  likelihood: {chill: 1.0e-30, bite: 6.0e-30}
# From the reference; `grader generate` refreshes it until you edit it (f0cb6bdb)
expected:
  posterior: {chill: 0.2, bite: 0.8}
