kind: decide
about: Every action loses a great deal.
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
      table: {ice drill: -2000000000.0, ice leave: -5000000000.0, dry drill: -6000000000.0, dry leave: -3000000000.0}
  evidence: {}
# From the reference; `grader generate` refreshes it until you edit it (feadebe8)
expected:
  utilities: {drill: -4800000000.0, leave: -3600000000.0}
  working: {drill: 0.3 * (-2e+09) + 0.7 * (-6e+09), leave: 0.3 * (-5e+09) + 0.7 * (-3e+09)}
