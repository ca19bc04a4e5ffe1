about: The goal is 1,050 steps away. A graph search needs no limit on its steps.
corner: true
world:
  corridor: 1050
# From the reference; `grader generate` refreshes it until you edit it (6bb37936)
expected: {cost: 1050}
