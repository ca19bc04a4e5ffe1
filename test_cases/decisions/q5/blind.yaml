kind: decide
about: With no evidence, drilling does not pay.
input:
  network:
    chance:
      Ground:
        values: [ice, dry]
        prior: [0.3, 0.7]
    decision: Action
    actions: [drill, leave]
    utility:
      parents: [Ground, Action]
      table: {ice drill: 100, ice leave: 0, dry drill: -50, dry leave: 0}
  evidence: {}
# From the reference; `grader generate` refreshes it until you edit it (26f28900)
expected:
  utilities: {drill: -5.0, leave: 0.0}
  working: {drill: 0.3 * 100 + 0.7 * (-50), leave: 0.3 * 0 + 0.7 * 0}
