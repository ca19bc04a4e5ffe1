kind: maze_search
about: The position that minimax gives up on. A wanderer may well step aside.
corner: true
input:
  layout: |
    %%%%%%%%%%
    %G   P G %
    %%%%%%% .%
    %%%%%%%%%%
  depth: 4
  chasers: wanderer
# From the reference; `grader generate` refreshes it until you edit it (dca1f67b)
expected:
  values: {east: 72.3333333333, west: -197.666666667}
