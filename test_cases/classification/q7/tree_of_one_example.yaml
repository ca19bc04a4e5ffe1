kind: greedy_tree
about: One example makes a leaf.
corner: true
input: {examples: [[0]], labels: [0], num_labels: 2}
# From the reference; `grader generate` refreshes it until you edit it (10897741)
expected:
  gains: {}
