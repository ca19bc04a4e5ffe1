# Made by `grader generate`, which will leave it alone once you edit it (54f93797)
kind: decide
input:
  network:
    chance:
      Ground:
        values: [dry, frost, ice]
        prior: [0.1, 0.15, 0.75]
      Probe:
        values: [soft, hard]
        parents: [Ground]
        table:
          dry: [0.65, 0.35]
          frost: [0.7, 0.3]
          ice: [0.6, 0.4]
      Radar:
        values: [quiet, echo]
        parents: [Ground]
        table:
          dry: [0.75, 0.25]
          frost: [0.9, 0.1]
          ice: [0.55, 0.45]
    decision: Action
    actions: [leave, drill, scoop]
    utility:
      parents: [Action, Ground]
      table: {leave dry: 77, leave frost: -26, leave ice: -17, drill dry: -3, drill frost: 41, drill ice: -27,
        scoop dry: -36, scoop frost: -27, scoop ice: 44}
  evidence: {Probe: soft, Radar: quiet}
# From the reference; `grader generate` refreshes it until you edit it (e8af5f61)
expected:
  utilities: {leave: -7.44913627639, drill: -7.56046065259, scoop: 16.8483685221}
  working: {leave: 0.12476 * 77 + 0.241843 * (-26) + 0.633397 * (-17), drill: 0.12476 * (-3) + 0.241843
      * 41 + 0.633397 * (-27), scoop: 0.12476 * (-36) + 0.241843 * (-27) + 0.633397 * 44}
