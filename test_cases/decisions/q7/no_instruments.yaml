about: There is nothing to measure.
corner: true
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
  costs: {}
world:
  readings: {}
# From the reference; `grader generate` refreshes it until you edit it (58b2d778)
expected:
  stages:
  - measured: []
    vpi: {}
    utilities: {drill: -5.0, leave: 0.0}
