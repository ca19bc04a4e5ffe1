kind: formula
about: A faint weight still counts.
corner: true
input: 
  function: hopfield.energy
  args: {weights: [[0, 0.00025], [0.00025, 0]], state: [1, -1]}
# From the reference; `grader generate` refreshes it until you edit it (dd166e2b)
expected: {returns: 0.00025}
