kind: decide
about: Some worlds have probability 0.
input:
  network:
    chance:
      Ground:
        values: [ice, dry]
        prior: [0.3, 0.7]
      Probe:
        values: [hard, soft, broken]
        parents: [Ground]
        table:
          ice: [1, 0, 0]
          dry: [0, 1, 0]
      Radar:
        values: [echo, quiet]
        parents: [Ground]
        table:
          ice: [0.8, 0.2]
          dry: [0.2, 0.8]
    decision: Action
    actions: [drill, leave]
    utility:
      parents: [Ground, Action]
      table: {ice drill: 100, ice leave: 0, dry drill: -50, dry leave: 0}
  evidence: {Probe: soft}
# From the reference; `grader generate` refreshes it until you edit it (5e81be3e)
expected:
  utilities: {drill: -50.0, leave: 0.0}
  working: {drill: 1 * (-50), leave: 1 * 0}
