about: Learning what you know is worth nothing.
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
          ice: [0.8, 0.2]
          dry: [0.2, 0.8]
    decision: Action
    actions: [drill, leave]
    utility:
      parents: [Ground, Action]
      table: {ice drill: 100, ice leave: 0, dry drill: -50, dry leave: 0}
  names: [Radar]
  evidence: {Radar: echo}
# From the reference; `grader generate` refreshes it until you edit it (dd9a3af9)
expected:
  value: 0.0
  now: {drill: 44.736842105}
  branches:
  - {result: echo, chance: 1.0, action: drill, worth: 44.736842105}
