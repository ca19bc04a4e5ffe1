# Made by `grader generate`, which will leave it alone once you edit it (99cb033e)
kind: q_iteration
input:
  grid: |
    -12 _   #
    #   S   14
  noise: 0.3
  living_reward: -2
  discount: 0.9
  sweeps: [1, 2, 3]
# From the reference; `grader generate` refreshes it until you edit it (9b7985fc)
expected:
  checkpoints:
  - k: 1
    q_values:
      0,1: {exit: -12.0}
      1,0: {north: -2.0, south: -2.0, east: -2.0, west: -2.0}
      1,1: {north: -2.0, south: -2.0, east: -2.0, west: -2.0}
      2,0: {exit: 14.0}
  - k: 2
    q_values:
      0,1: {exit: -12.0}
      1,0: {north: -1.64, south: -1.64, east: 6.28, west: -3.8}
      1,1: {north: -5.15, south: -5.15, east: -3.8, west: -10.1}
      2,0: {exit: 14.0}
  - k: 3
    q_values:
      0,1: {exit: -12.0}
      1,0: {north: -1.6562, south: 4.6942, east: 7.1548, west: 2.2912}
      1,1: {north: -6.527, south: -0.1766, east: -4.0592, west: -9.2252}
      2,0: {exit: 14.0}
