# Made by `grader generate`, which will leave it alone once you edit it (de7b96a5)
kind: decide
input:
  network:
    chance:
      Ground:
        values: [dry, frost, ice]
        prior: [0.75, 0.2, 0.05]
      Probe:
        values: [soft, hard]
        parents: [Ground]
        table:
          dry: [0.55, 0.45]
          frost: [0.55, 0.45]
          ice: [0.05, 0.95]
      Radar:
        values: [quiet, echo]
        parents: [Ground]
        table:
          dry: [0.45, 0.55]
          frost: [0.95, 0.05]
          ice: [0.25, 0.75]
      Arm:
        values: [free, jammed]
        parents: [Ground, Action]
        table:
          dry drill: [0.7, 0.3]
          dry scoop: [0.15, 0.85]
          dry leave: [0.6, 0.4]
          frost drill: [0.9, 0.1]
          frost scoop: [0.85, 0.15]
          frost leave: [0.85, 0.15]
          ice drill: [0.35, 0.65]
          ice scoop: [0.45, 0.55]
          ice leave: [0.4, 0.6]
    decision: Action
    actions: [drill, scoop, leave]
    utility:
      parents: [Ground, Arm, Action]
      table: {dry free drill: -30, dry free scoop: 75, dry free leave: -10, dry jammed drill: -81, dry jammed scoop: 62,
        dry jammed leave: -84, frost free drill: 55, frost free scoop: -43, frost free leave: -50, frost jammed drill: 23,
        frost jammed scoop: -47, frost jammed leave: -39, ice free drill: -28, ice free scoop: -42, ice free leave: 87,
        ice jammed drill: -47, ice jammed scoop: -78, ice jammed leave: 18}
  evidence: {Probe: soft}
# From the reference; `grader generate` refreshes it until you edit it (d31dadcb)
expected:
  utilities: {drill: -24.9316666667, scoop: 40.8169047619, leave: -41.0276190476}
  working: {drill: 0.55 * (-30) + 0.235714 * (-81) + 0.188571 * 55 + 0.0209524 * 23 + 0.00166667 * (-28)
      + 0.00309524 * (-47), scoop: 0.117857 * 75 + 0.667857 * 62 + 0.178095 * (-43) + 0.0314286 * (-47)
      + 0.00214286 * (-42) + 0.00261905 * (-78), leave: 0.471429 * (-10) + 0.314286 * (-84) + 0.178095
      * (-50) + 0.0314286 * (-39) + 0.00190476 * 87 + 0.00285714 * 18}
