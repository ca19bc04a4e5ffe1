kind: decide
about: Either action passes.
input:
  network:
    chance:
      Ground:
        values: [ice, dry]
        prior: [0.5, 0.5]
    decision: Action
    actions: [drill, leave]
    utility:
      parents: [Ground, Action]
      table: {ice drill: 50, ice leave: 0, dry drill: -50, dry leave: 0}
  evidence: {}
# From the reference; `grader generate` refreshes it until you edit it (57e4d230)
expected:
  utilities: {drill: 0.0, leave: 0.0}
  working: {drill: 0.5 * 50 + 0.5 * (-50), leave: 0.5 * 0 + 0.5 * 0}
