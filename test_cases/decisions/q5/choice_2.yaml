# Made by `grader generate`, which will leave it alone once you edit it (0ffbcc93)
kind: decide
input:
  network:
    chance:
      Ground:
        values: [dry, frost, ice]
        prior: [0.2, 0.05, 0.75]
      Wind:
        values: [calm, gusty]
        prior: [0.3, 0.7]
      Neutron:
        values: [low, high]
        parents: [Wind, Ground]
        table:
          calm dry: [0.25, 0.75]
          calm frost: [0.95, 0.05]
          calm ice: [0.55, 0.45]
          gusty dry: [0.4, 0.6]
          gusty frost: [0.9, 0.1]
          gusty ice: [0.9, 0.1]
      Camera:
        values: [dull, pale, bright]
        parents: [Ground]
        table:
          dry: [0.1, 0.35, 0.55]
          frost: [0.5, 0.25, 0.25]
          ice: [0.15, 0.25, 0.6]
      Arm:
        values: [free, jammed]
        parents: [Action, Wind]
        table:
          scoop calm: [0.1, 0.9]
          scoop gusty: [0.55, 0.45]
          drill calm: [0.8, 0.2]
          drill gusty: [0.25, 0.75]
          leave calm: [0.75, 0.25]
          leave gusty: [0.75, 0.25]
    decision: Action
    actions: [scoop, drill, leave]
    utility:
      parents: [Action, Arm, Ground]
      table: {scoop free dry: -18, scoop free frost: -52, scoop free ice: 80, scoop jammed dry: -55, scoop jammed frost: -88,
        scoop jammed ice: 40, drill free dry: -56, drill free frost: 85, drill free ice: -35, drill jammed dry: -81,
        drill jammed frost: 31, drill jammed ice: -88, leave free dry: 44, leave free frost: -10, leave free ice: -8,
        leave jammed dry: 66, leave jammed frost: -87, leave jammed ice: -39}
  evidence: {Neutron: high}
# From the reference; `grader generate` refreshes it until you edit it (31c6f6b7)
expected:
  utilities: {scoop: 7.62682926829, drill: -60.4668118467, leave: 13.3784843206}
  working: {scoop: 0.176655 * (-18) + 0.272822 * (-55) + 0.00696864 * (-52) + 0.00783972 * (-88) + 0.135889
      * 80 + 0.399826 * 40, drill: 0.198606 * (-56) + 0.250871 * (-81) + 0.00513937 * 85 + 0.00966899
      * 31 + 0.327962 * (-35) + 0.207753 * (-88), leave: 0.337108 * 44 + 0.112369 * 66 + 0.0111063 * (-10)
      + 0.00370209 * (-87) + 0.401786 * (-8) + 0.133929 * (-39)}
