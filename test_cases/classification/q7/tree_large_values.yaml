kind: greedy_tree
about: Values only name categories, so they may be far apart.
corner: true
input: {examples: [[12, 0], [0, 0], [40, 0], [12, 0]], labels: [0, 1, 1, 0], num_labels: 2}
# From the reference; `grader generate` refreshes it until you edit it (f3d6068d)
expected:
  gains:
    0 1 2 3: [1.0, 0.0]
