kind: weighted
about: The weight may be 0 before C is drawn. The sample needs a value for C all the same.
corner: true
input:
  network:
    A:
      p: [0.5]
    B:
      parents: [A]
      p: [0.8, 0]
    C:
      parents: [B]
      p: [0.7, 0.1]
  evidence: {B: 'yes'}
  calls: 40
# From the reference; `grader generate` refreshes it until you edit it (2525f18d)
expected:
  weights:
    over: [A]
    numbers: [0.8, 0.0]
  chances:
  - over: [A]
    numbers: [0.5, 0.5]
  - over: [C]
    numbers: [0.7, 0.3]
  - over: [A, C]
    numbers: [0.35, 0.15, 0.35, 0.15]
