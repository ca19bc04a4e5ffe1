kind: noisy_or
about: One cause never fails, and another always does.
corner: true
input:
  variable: Limp
  inhibitions: {Sprain: 0, Chill: 1, Bite: 0.3}
  leak: 0.05
# From the reference; `grader generate` refreshes it until you edit it (4969dfde)
expected:
  factor:
    over: [Sprain, Chill, Bite, Limp]
    numbers: [1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 0.715, 0.285, 0.05, 0.95, 0.715, 0.285, 0.05, 0.95]
