kind: rejection
about: With no evidence, every attempt is kept.
corner: true
input:
  network:
    Chill:
      p: [0.3]
    Cough:
      parents: [Chill]
      p: [0.9, 0.1]
    Fever:
      parents: [Chill]
      p: [0.8, 0.2]
  evidence: {}
  attempts: 50
  calls: 1
# From the reference; `grader generate` refreshes it until you edit it (a0fea125)
expected:
  kept: 1.0
  chances:
  - over: [Chill]
    numbers: [0.3, 0.7]
  - over: [Cough]
    numbers: [0.34, 0.66]
  - over: [Fever]
    numbers: [0.38, 0.62]
  - over: [Chill, Cough, Fever]
    numbers: [0.216, 0.054, 0.024, 0.006, 0.014, 0.056, 0.126, 0.504]
