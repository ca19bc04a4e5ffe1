# Made by `grader generate`, which will leave it alone once you edit it (be089759)
kind: decide
input:
  network:
    chance:
      Ground:
        values: [dry, frost, ice]
        prior: [0.3, 0.5, 0.2]
      Neutron:
        values: [low, high]
        parents: [Ground]
        table:
          dry: [0.05, 0.95]
          frost: [0.35, 0.65]
          ice: [0.65, 0.35]
      Probe:
        values: [soft, hard]
        parents: [Ground]
        table:
          dry: [0.75, 0.25]
          frost: [0.6, 0.4]
          ice: [0.15, 0.85]
    decision: Action
    actions: [drill, leave, scoop]
    utility:
      parents: [Ground, Action]
      table: {dry drill: -20, dry leave: -33, dry scoop: 44, frost drill: -29, frost leave: 47, frost scoop: -58,
        ice drill: 71, ice leave: -46, ice scoop: -42}
  evidence: {Neutron: high}
# From the reference; `grader generate` refreshes it until you edit it (e4b38e6e)
expected:
  utilities: {drill: -14.9338235294, leave: 3.89705882353, scoop: -13.6029411765}
  working: {drill: 0.419118 * (-20) + 0.477941 * (-29) + 0.102941 * 71, leave: 0.419118 * (-33) + 0.477941
      * 47 + 0.102941 * (-46), scoop: 0.419118 * 44 + 0.477941 * (-58) + 0.102941 * (-42)}
