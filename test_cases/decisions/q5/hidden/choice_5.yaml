# Made by `grader generate`, which will leave it alone once you edit it (5795bbef)
kind: decide
input:
  network:
    chance:
      Ground:
        values: [dry, frost, ice]
        prior: [0.15, 0.65, 0.2]
      Wind:
        values: [calm, gusty]
        prior: [0.5, 0.5]
      Camera:
        values: [dull, pale, bright]
        parents: [Ground, Wind]
        table:
          dry calm: [0.15, 0.4, 0.45]
          dry gusty: [0.65, 0.2, 0.15]
          frost calm: [0.2, 0.05, 0.75]
          frost gusty: [0.25, 0.15, 0.6]
          ice calm: [0.05, 0.9, 0.05]
          ice gusty: [0.6, 0.35, 0.05]
      Probe:
        values: [soft, hard]
        parents: [Ground]
        table:
          dry: [0.75, 0.25]
          frost: [0.05, 0.95]
          ice: [0.05, 0.95]
      Arm:
        values: [free, jammed]
        parents: [Action, Wind]
        table:
          drill calm: [0.35, 0.65]
          drill gusty: [0.25, 0.75]
          scoop calm: [0.9, 0.1]
          scoop gusty: [0.45, 0.55]
          leave calm: [0.4, 0.6]
          leave gusty: [0.95, 0.05]
    decision: Action
    actions: [drill, scoop, leave]
    utility:
      parents: [Ground, Action, Arm]
      table: {dry drill free: -46, dry drill jammed: -37, dry scoop free: 41, dry scoop jammed: 45, dry leave free: -20,
        dry leave jammed: -74, frost drill free: 85, frost drill jammed: 60, frost scoop free: -57, frost scoop jammed: -54,
        frost leave free: -58, frost leave jammed: -66, ice drill free: -28, ice drill jammed: -71, ice scoop free: -48,
        ice scoop jammed: -59, ice leave free: 89, ice leave jammed: 28}
  evidence: {Camera: pale, Probe: hard}
# From the reference; `grader generate` refreshes it until you edit it (1ce43ff8)
expected:
  utilities: {drill: -16.1972294654, scoop: -46.7348924381, leave: 16.6142764016}
  working: {drill: 0.0185789 * (-46) + 0.0400913 * (-37) + 0.0885593 * 85 + 0.233475 * 60 + 0.199413 *
      (-28) + 0.419883 * (-71), scoop: 0.0440026 * 41 + 0.0146675 * 45 + 0.181144 * (-57) + 0.14089 *
      (-54) + 0.479335 * (-48) + 0.139961 * (-59), leave: 0.0342243 * (-20) + 0.0244459 * (-74) + 0.261653
      * (-58) + 0.0603814 * (-66) + 0.34309 * 89 + 0.276206 * 28}
