kind: decide
about: The decision, here called Speed, changes the odds of a chance node.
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
      Arm:
        values: [free, jammed]
        parents: [Speed, Ground]
        table:
          fast ice: [0.5, 0.5]
          fast dry: [0.9, 0.1]
          slow ice: [0.9, 0.1]
          slow dry: [1, 0]
    decision: Speed
    actions: [fast, slow]
    utility:
      parents: [Speed, Arm]
      table: {fast free: 60, fast jammed: -40, slow free: 35, slow jammed: -40}
  evidence: {Radar: echo}
# From the reference; `grader generate` refreshes it until you edit it (7c6582b0)
expected:
  utilities: {fast: 24.7368421053, slow: 30.2631578947}
  working: {fast: 0.647368 * 60 + 0.352632 * (-40), slow: 0.936842 * 35 + 0.0631579 * (-40)}
