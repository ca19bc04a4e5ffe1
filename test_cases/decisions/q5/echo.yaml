kind: decide
about: 'The worked example: an echo changes the decision.'
input:
  network:
    chance:
      Ground:
        values: [ice, dry]
        prior: [0.3, 0.7]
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
  evidence: {Radar: echo}
# From the reference; `grader generate` refreshes it until you edit it (b93ead84)
expected:
  utilities: {drill: 44.7368421053, leave: 0.0}
  working: {drill: 0.631579 * 100 + 0.368421 * (-50), leave: 0.631579 * 0 + 0.368421 * 0}
