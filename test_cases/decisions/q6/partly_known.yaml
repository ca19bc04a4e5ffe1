about: One of the three is known already. The other two are still worth something.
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
  names: [Radar, Neutron, Ground]
  evidence: {Radar: echo}
# From the reference; `grader generate` refreshes it until you edit it (1b181572)
expected:
  value: 18.421052632
  now: {drill: 44.736842105}
  branches:
  - {result: 'echo, high, ice', chance: 0.568421052632, action: drill, worth: 100.0}
  - {result: 'echo, low, ice', chance: 0.0631578947368, action: drill, worth: 100.0}
  - {result: 'echo, high, dry', chance: 0.110526315789, action: leave, worth: 0.0}
  - {result: 'echo, low, dry', chance: 0.257894736842, action: leave, worth: 0.0}
