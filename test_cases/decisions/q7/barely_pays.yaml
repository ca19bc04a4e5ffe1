about: A small gain is still a gain.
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
  costs: {Radar: 16.999}
world:
  readings: {Radar: echo}
# From the reference; `grader generate` refreshes it until you edit it (ce2f1ecc)
expected:
  stages:
  - measured: []
    vpi: {Radar: 17.0}
    utilities: {drill: -5.0, leave: 0.0}
  - measured: [Radar]
    vpi: {}
    utilities: {drill: 44.7368421053, leave: 0.0}
