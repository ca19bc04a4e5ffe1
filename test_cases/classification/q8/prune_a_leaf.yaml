kind: pruned_tree
about: A lone leaf has nothing to prune.
corner: true
input:
  tree: {counts: [3, 1]}
  significance: 0.05
# From the reference; `grader generate` refreshes it until you edit it (6bef50d8)
expected:
  kept: []
  p_values: {}
