kind: independent
about: Z is never low or high, so those rows settle nothing. Given Z=mid, X and Y are always equal.
corner: true
input:
  joint:
    over: {Z: [low, mid, high], X: [yes, no], Y: [yes, no]}
    numbers: [0, 0, 0, 0, 0.5, 0, 0, 0.5, 0, 0, 0, 0]
  asks:
  - [[X], [Y], [Z]]
# From the reference; `grader generate` refreshes it until you edit it (16588eaf)
expected:
  witnesses: ['P(X=yes | Z=mid) is 0.5 and P(X=yes | Z=mid, Y=yes) is 1']
