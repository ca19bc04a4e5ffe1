kind: enumeration
about: Rows of probability 0 stay in the answer.
corner: true
input:
  network:
    A:
      p: [0.5]
    B:
      p: [0.5]
    C:
      parents: [A, B]
      p: [0, 1, 1, 0]
  query: [A, B]
  evidence: {C: 'yes'}
# From the reference; `grader generate` refreshes it until you edit it (62a0518f)
expected:
  factor:
    over: [A, B]
    numbers: [0.0, 0.5, 0.5, 0.0]
