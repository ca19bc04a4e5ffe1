# Made by `grader generate`, which will leave it alone once you edit it (4043bd68)
kind: joint_step
input:
  start:
  - name: mood
    parents: []
    table: [0.12, 0.88]
  - name: heading
    parents:
    - [mood, 0]
    table:
    - [0.74, 0.26]
    - [0.3, 0.7]
  transition:
  - name: mood
    parents:
    - [heading, -1]
    - [mood, -1]
    table:
    - - [0.0, 1.0]
      - [1.0, 0.0]
    - - [1.0, 0.0]
      - [1.0, 0.0]
  - name: heading
    parents:
    - [mood, 0]
    - [heading, -1]
    table:
    - - [1.0, 0.0]
      - [0.0, 1.0]
    - - [1.0, 0.0]
      - [1.0, 0.0]
  sensors:
  - name: echo
    parents:
    - [heading, 0]
    - [mood, 0]
    table:
    - - [0.36, 0.62, 0.02]
      - [0.46, 0.48, 0.06]
    - - [0.08, 0.72, 0.2]
      - [0.5, 0.36, 0.14]
  - name: scent
    parents:
    - [heading, 0]
    table:
    - [0.4, 0.42, 0.18]
    - [0.5, 0.48, 0.02]
  particles:
  - [0, 0]
  - [1, 0]
  - [0, 1]
  - [0, 1]
  - [1, 1]
  - [0, 1]
  copies: 200
  evidence: {scent: 1, echo: 1}
# From the reference; `grader generate` refreshes it until you edit it (b274dc70)
expected:
  chances: [0.141184124919, 0.749512036435, 0.109303838647, 0.0]
  independent: 1200
  slips:
    independent: [0.2231, 0.6676, 0.0274, 0.0819]
    ignores_weights: [0.1667, 0.6667, 0.1667, 0.0]
