# Made by `grader generate`, which will leave it alone once you edit it (b10e8a42)
kind: joint_step
input:
  start:
  - name: pace
    parents: []
    table: [0.16, 0.84]
  - name: heading
    parents:
    - [pace, 0]
    table:
    - [0.1, 0.9]
    - [0.8, 0.2]
  transition:
  - name: pace
    parents:
    - [pace, -1]
    - [heading, -1]
    table:
    - - [0.44, 0.56]
      - [0.78, 0.22]
    - - [0.12, 0.88]
      - [0.8, 0.2]
  - name: heading
    parents:
    - [pace, 0]
    - [heading, -1]
    table:
    - - [0.64, 0.36]
      - [0.08, 0.92]
    - - [0.9, 0.1]
      - [0.46, 0.54]
  sensors:
  - name: echo
    parents:
    - [heading, 0]
    - [pace, 0]
    table:
    - - [0.22, 0.36, 0.42]
      - [0.1, 0.52, 0.38]
    - - [0.14, 0.08, 0.78]
      - [0.46, 0.12, 0.42]
  - name: scent
    parents:
    - [heading, 0]
    table:
    - [0.7, 0.04, 0.26]
    - [0.88, 0.04, 0.08]
  particles:
  - [1, 1]
  - [0, 0]
  evidence: {scent: 2, echo: 1}
  repeats: 150
# From the reference; `grader generate` refreshes it until you edit it (2354c6c1)
expected:
  chances: [0.27613265054, 0.171249460936, 0.504463155059, 0.0481547334652]
  independent: 1
  slips:
    independent: [0.3492, 0.0982, 0.4314, 0.1212]
    ignores_weights: [0.1728, 0.4472, 0.298, 0.082]
    exact_inference: [0.2691, 0.0476, 0.6702, 0.0131]
