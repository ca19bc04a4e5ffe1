about: A fossil is very unlikely, but worth a billion. Leave out only results whose probability is exactly 0.
corner: true
input:
  network:
    chance:
      Ground:
        values: [fossil, dry]
        prior: [1.0e-13, 0.9999999999999]
    decision: Action
    actions: [drill, leave]
    utility:
      parents: [Ground, Action]
      table: {fossil drill: 1000000000, fossil leave: 0, dry drill: -50, dry leave: 0}
  names: [Ground]
  evidence: {}
# From the reference; `grader generate` refreshes it until you edit it (aefca698)
expected:
  value: 0.0001
  now: {leave: 0.0}
  branches:
  - {result: fossil, chance: 1.0e-13, action: drill, worth: 1000000000.0}
  - {result: dry, chance: 1.0, action: leave, worth: 0.0}
