kind: conditional
about: Tiny is not zero.
corner: true
input:
  joint:
    over: [Pox, Spots]
    numbers: [3.0e-14, 0.0001, 1.0e-14, 0.9999]
  query: [Pox]
  evidence: {Spots: 'yes'}
# From the reference; `grader generate` refreshes it until you edit it (f61fd1c4)
expected:
  factor:
    over: [Pox]
    numbers: [0.75, 0.25]
