kind: restrict
about: With every variable observed, one number is left.
corner: true
input:
  factor:
    over: [Chill, Cough]
    numbers: [0.8, 0.2, 0.1, 0.9]
  evidence: {Cough: 'no', Chill: 'yes'}
# From the reference; `grader generate` refreshes it until you edit it (6aced627)
expected:
  factor:
    over: []
    numbers: [0.2]
