about: The goal is 1,050 steps away. Recursion is welcome; a depth limit is not.
corner: true
world:
  corridor: 1050
expected: {solvable: true}
