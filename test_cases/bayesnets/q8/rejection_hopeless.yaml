kind: rejection
about: The evidence is so rare that no attempt is likely to survive.
corner: true
input:
  network:
    Pox:
      p: [1.0e-09]
    Spots:
      parents: [Pox]
      p: [0.9, 1.0e-09]
  evidence: {Spots: 'yes'}
  attempts: 50
  calls: 1
# From the reference; `grader generate` refreshes it until you edit it (fe645a36)
expected:
  kept: 1.899999999e-09
  chances:
  - over: [Pox]
    numbers: [9.0e-10, 9.99999999e-10]
