kind: maze_search
about: If the worst is bound to happen, minimax has it happen soon, since every move costs a point.
corner: true
input:
  layout: |
    %%%%%%%%%%
    %G   P G %
    %%%%%%% .%
    %%%%%%%%%%
  depth: 4
# From the reference; `grader generate` refreshes it until you edit it (d6dcc787)
expected:
  values: {east: -197, west: -199}
