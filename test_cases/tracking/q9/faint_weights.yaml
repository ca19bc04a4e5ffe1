kind: joint_weigh
about: Tiny weights must be right to one part in a million too.
corner: true
input:
  start: [{name: room, table: [0.5, 0.5]}]
  transition: [{name: room, parents: [[room, -1]], table: [[1, 0], [0, 1]]}]
  sensors: [{name: noise, parents: [[room, 0]], table: [[1, 1.0e-200], [0.99999, 0.00001]]}]
  particles: [[0], [1]]
  evidence: {noise: 1}
# From the reference; `grader generate` refreshes it until you edit it (9da7e638)
expected:
  values: [1.0e-200, 1.0e-05]
  slips:
    normalised:
      row: 0
      values: [1.0e-195, 1.0]
