about: An instrument may cost nothing.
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
      Neutron:
        values: [high, low]
        parents: [Ground]
        table:
          ice: [0.9, 0.1]
          dry: [0.3, 0.7]
    decision: Action
    actions: [drill, leave]
    utility:
      parents: [Ground, Action]
      table: {ice drill: 100, ice leave: 0, dry drill: -50, dry leave: 0}
  costs: {Radar: 0, Neutron: 4}
world:
  readings: {Radar: quiet, Neutron: low}
# From the reference; `grader generate` refreshes it until you edit it (58ca81c8)
expected:
  stages:
  - measured: []
    vpi: {Radar: 17.0, Neutron: 16.5}
    utilities: {drill: -5.0, leave: 0.0}
  - measured: [Radar]
    vpi: {Neutron: 0.0}
    utilities: {drill: -35.4838709677, leave: 0.0}
