kind: rollup
about: A noise is very improbable in both rooms. Only the proportions matter, so do not pad a total.
corner: true
input:
  start:
  - name: room
    table: [0.5, 0.5]
  transition:
  - name: room
    parents:
    - [room, -1]
    table:
    - [0.9, 0.1]
    - [0.4, 0.6]
  sensors:
  - name: noise
    parents:
    - [room, 0]
    table:
    - [1, 1.0e-200]
    - [1, 4.0e-200]
  evidence:
  - {noise: 1}
# From the reference; `grader generate` refreshes it until you edit it (88903e39)
expected:
  values:
  - [0.5, 0.5]
  - [0.31707317, 0.68292683]
  slips:
    ignores_evidence:
      row: 1
      values: [0.65, 0.35]
