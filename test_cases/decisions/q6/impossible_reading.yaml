about: The probe never reads "broken".
corner: true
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
  names: [Probe]
  evidence: {}
# From the reference; `grader generate` refreshes it until you edit it (9ca58f31)
expected:
  value: 30.0
  now: {leave: 0.0}
  branches:
  - {result: hard, chance: 0.3, action: drill, worth: 100.0}
  - {result: soft, chance: 0.7, action: leave, worth: 0.0}
