kind: weighted
about: Half the samples cannot have this evidence. They are returned all the same, with weight 0.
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
  evidence: {C: 'yes'}
  calls: 400
# From the reference; `grader generate` refreshes it until you edit it (3c38eefe)
expected:
  weights:
    over: [A, B]
    numbers: [0.0, 1.0, 1.0, 0.0]
  chances:
  - over: [A]
    numbers: [0.5, 0.5]
  - over: [B]
    numbers: [0.5, 0.5]
  - over: [A, B]
    numbers: [0.25, 0.25, 0.25, 0.25]
