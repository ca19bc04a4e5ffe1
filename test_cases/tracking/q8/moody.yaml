kind: rollup
about: Both sensors report, then neither, then one.
input:
  start:
  - name: mood
    table: [0.7, 0.3]
  - name: cell
    parents:
    - [mood, 0]
    table:
    - [0.8, 0.1, 0.1]
    - [0.1, 0.2, 0.7]
  transition:
  - name: mood
    parents:
    - [mood, -1]
    table:
    - [0.3, 0.7]
    - [0.8, 0.2]
  - name: cell
    parents:
    - [cell, -1]
    - [mood, 0]
    table:
    - - [0.9, 0.1, 0]
      - [0.1, 0.9, 0]
    - - [0, 0.9, 0.1]
      - [0.1, 0, 0.9]
    - - [0, 0.1, 0.9]
      - [0.9, 0, 0.1]
  sensors:
  - name: growl
    parents:
    - [mood, 0]
    table:
    - [0.9, 0.1]
    - [0.3, 0.7]
  - name: echo
    parents:
    - [cell, 0]
    table:
    - [0.7, 0.3]
    - [0.5, 0.5]
    - [0.1, 0.9]
  evidence:
  - {growl: 1, echo: 1}
  - {}
  - {echo: 1}
# From the reference; `grader generate` refreshes it until you edit it (c280af70)
expected:
  values:
  - - [0.56, 0.07, 0.07]
    - [0.03, 0.06, 0.21]
  - - [0.02370891, 0.02291312, 0.0728555]
    - [0.12274299, 0.57337687, 0.18440261]
  - - [0.09477636, 0.44648647, 0.19899841]
    - [0.09627737, 0.03703035, 0.12643104]
  - - [0.04523133, 0.13808188, 0.23035249]
    - [0.08992054, 0.06119135, 0.43522241]
  slips:
    independent:
      row: 0
      values: [0.413, 0.091, 0.196, 0.177, 0.039, 0.084]
    stale_parent:
      row: 1
      values: [0.05306458, 0.01696833, 0.04164953, 0.47079391, 0.18716578, 0.23035788]
    ignores_evidence:
      row: 1
      values: [0.1728, 0.1002, 0.177, 0.1278, 0.3582, 0.064]
    one_sensor:
      row: 1
      values: [0.09666592, 0.09342135, 0.29704632, 0.0714925, 0.33396733, 0.10740658]
