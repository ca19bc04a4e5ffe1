kind: rollup
about: One reading all but rules out a room, and the next the other. Tiny is not zero.
corner: true
input:
  start: [{name: room, table: [0.5, 0.5]}]
  transition: [{name: room, parents: [[room, -1]], table: [[1, 0], [0, 1]]}]
  sensors: [{name: noise, parents: [[room, 0]], table: [[0.5, 0.5, 1.0e-60], [0.1, 1.0e-60, 0.9]]}]
  evidence: [{noise: 1}, {noise: 2}]
# From the reference; `grader generate` refreshes it until you edit it (47bf3ee7)
expected:
  values:
  - [0.5, 0.5]
  - [1.0, 0.0]
  - [0.35714286, 0.64285714]
  slips:
    ignores_evidence:
      row: 1
      values: [0.5, 0.5]
