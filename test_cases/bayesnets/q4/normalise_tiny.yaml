kind: normalise
about: The whole table sums to 1, not each part of it. Tiny is not zero.
corner: true
input:
  factor:
    over: [Chill, Cough]
    numbers: [1.0e-30, 3.0e-30, 0, 4.0e-30]
# From the reference; `grader generate` refreshes it until you edit it (682ae2da)
expected:
  factor:
    over: [Chill, Cough]
    numbers: [0.125, 0.375, 0.0, 0.5]
