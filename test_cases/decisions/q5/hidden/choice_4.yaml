# Made by `grader generate`, which will leave it alone once you edit it (cca6492b)
kind: decide
input:
  network:
    chance:
      Ground:
        values: [dry, frost, ice]
        prior: [0.1, 0.5, 0.4]
      Wind:
        values: [calm, gusty]
        prior: [0.2, 0.8]
      Probe:
        values: [soft, hard]
        parents: [Wind, Ground]
        table:
          calm dry: [0.15, 0.85]
          calm frost: [0.25, 0.75]
          calm ice: [0.55, 0.45]
          gusty dry: [0.7, 0.3]
          gusty frost: [0.5, 0.5]
          gusty ice: [0.4, 0.6]
      Radar:
        values: [quiet, echo]
        parents: [Ground]
        table:
          dry: [0.45, 0.55]
          frost: [0.35, 0.65]
          ice: [0.45, 0.55]
      Arm:
        values: [free, jammed]
        parents: [Action, Wind]
        table:
          drill calm: [0.15, 0.85]
          drill gusty: [0.65, 0.35]
          scoop calm: [0.4, 0.6]
          scoop gusty: [0.8, 0.2]
          leave calm: [0.85, 0.15]
          leave gusty: [0.35, 0.65]
    decision: Action
    actions: [drill, scoop, leave]
    utility:
      parents: [Arm, Action, Ground]
      table: {free drill dry: -25, free drill frost: 54, free drill ice: -10, free scoop dry: 53, free scoop frost: -30,
        free scoop ice: -26, free leave dry: -22, free leave frost: -15, free leave ice: 90, jammed drill dry: -90,
        jammed drill frost: 25, jammed drill ice: -47, jammed scoop dry: 35, jammed scoop frost: -35,
        jammed scoop ice: -72, jammed leave dry: -33, jammed leave frost: -49, jammed leave ice: 44}
  evidence: {Probe: hard}
# From the reference; `grader generate` refreshes it until you edit it (a5156073)
expected:
  utilities: {drill: 4.71029411765, scoop: -28.4191176471, leave: 8.27509191176}
  working: {drill: 0.033364 * (-25) + 0.0420037 * (-90) + 0.259651 * 54 + 0.245864 * 25 + 0.239338 * (-10)
      + 0.179779 * (-47), scoop: 0.0477941 * 53 + 0.0275735 * 35 + 0.349265 * (-30) + 0.15625 * (-35)
      + 0.308824 * (-26) + 0.110294 * (-72), leave: 0.0420037 * (-22) + 0.033364 * (-33) + 0.245864 *
      (-15) + 0.259651 * (-49) + 0.179779 * 90 + 0.239338 * 44}
