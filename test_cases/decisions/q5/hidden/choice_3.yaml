# Made by `grader generate`, which will leave it alone once you edit it (d54b7e73)
kind: decide
input:
  network:
    chance:
      Ground:
        values: [dry, frost, ice]
        prior: [0.1, 0.25, 0.65]
      Camera:
        values: [dull, pale, bright]
        parents: [Ground]
        table:
          dry: [0.35, 0.2, 0.45]
          frost: [0.8, 0.15, 0.05]
          ice: [0.15, 0.75, 0.1]
      Probe:
        values: [soft, hard]
        parents: [Ground]
        table:
          dry: [0.85, 0.15]
          frost: [0.1, 0.9]
          ice: [0.15, 0.85]
      Arm:
        values: [free, jammed]
        parents: [Ground, Action]
        table:
          dry scoop: [0.45, 0.55]
          dry drill: [0.55, 0.45]
          dry leave: [0.65, 0.35]
          frost scoop: [0.2, 0.8]
          frost drill: [0.65, 0.35]
          frost leave: [0.45, 0.55]
          ice scoop: [0.6, 0.4]
          ice drill: [0.35, 0.65]
          ice leave: [0.3, 0.7]
    decision: Action
    actions: [scoop, drill, leave]
    utility:
      parents: [Ground, Action, Arm]
      table: {dry scoop free: 67, dry scoop jammed: 50, dry drill free: -23, dry drill jammed: -77, dry leave free: -47,
        dry leave jammed: -87, frost scoop free: -12, frost scoop jammed: -46, frost drill free: 82, frost drill jammed: 10,
        frost leave free: -53, frost leave jammed: -30, ice scoop free: -54, ice scoop jammed: -60, ice drill free: -43,
        ice drill jammed: -43, ice leave free: 48, ice leave jammed: 66}
  evidence: {Camera: bright, Probe: soft}
# From the reference; `grader generate` refreshes it until you edit it (08f021bc)
expected:
  utilities: {scoop: 32.6134517766, drill: -43.8065989848, leave: -36.4027918782}
  working: {scoop: 0.349492 * 67 + 0.427157 * 50 + 0.00507614 * (-12) + 0.0203046 * (-46) + 0.118782 *
      (-54) + 0.0791878 * (-60), drill: 0.427157 * (-23) + 0.349492 * (-77) + 0.0164975 * 82 + 0.00888325
      * 10 + 0.0692893 * (-43) + 0.12868 * (-43), leave: 0.504822 * (-47) + 0.271827 * (-87) + 0.0114213
      * (-53) + 0.0139594 * (-30) + 0.0593909 * 48 + 0.138579 * 66}
