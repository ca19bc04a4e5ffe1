kind: pruned_tree
about: Label 1 never reaches this split, so it has 1 degree of freedom, and stays. With 2 it would go.
corner: true
input: 
  tree:
    counts: [10, 0, 10]
    attribute: 0
    children: {0: {counts: [8, 0, 3]}, 1: {counts: [2, 0, 7]}}
  significance: 0.05
# From the reference; `grader generate` refreshes it until you edit it (b6119568)
expected:
  kept: [root]
  p_values: {root: 0.0246187613808}
