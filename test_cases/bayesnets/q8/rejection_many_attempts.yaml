kind: rejection
about: Every one of many attempts is made.
corner: true
input:
  network:
    A: {p: [0.9]}
  evidence: {A: 'yes'}
  attempts: 2000
  calls: 1
# From the reference; `grader generate` refreshes it until you edit it (a0568d88)
expected:
  kept: 0.9
  chances:
  - over: []
    numbers: [0.9]
