kind: posterior
about: An echo is very unlikely, but it has happened. Do not pad a total, or drop a world for being unlikely.
corner: true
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
          ice: [8.0e-20, 1]
          dry: [2.0e-20, 1]
    decision: Action
    actions: [drill, leave]
    utility:
      parents: [Ground, Action]
      table: {ice drill: 100, ice leave: 0, dry drill: -50, dry leave: 0}
  names: [Ground]
  known: {Action: drill, Radar: echo}
# From the reference; `grader generate` refreshes it until you edit it (cf704e74)
expected:
  chances: {ice: 0.631578947368, dry: 0.368421052632}
