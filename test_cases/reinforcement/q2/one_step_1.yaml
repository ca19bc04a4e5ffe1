# Made by `grader generate`, which will leave it alone once you edit it (a5ea5d58)
input:
  grid: |
    _   _   _   #
    _   13  _   -6
    _   S   _   #
  noise: 0.3
  living_reward: -0.5
  discount: 0.8
  values: {'0,0': -2.5, '0,1': -5.5, '0,2': 0.5, '1,0': 4.0, '1,1': 3.5, '1,2': 3.0, '2,0': -2.0, '2,1': 5.5,
    '2,2': 3.5, '3,1': 1.5, done: 0}
# From the reference; `grader generate` refreshes it until you edit it (82279ff3)
expected:
  q_values:
    0,0: {north: -3.4, south: -1.72, east: 0.78, west: -2.86}
    0,1: {north: -0.46, south: -2.14, east: 1.22, west: -3.82}
    0,2: {north: 0.2, south: -3.16, east: 0.58, west: -0.82}
    1,0: {north: 0.92, south: 1.2, east: -0.72, west: -1.0}
    1,1: {exit: 13.0}
    1,2: {north: 1.66, south: 1.94, east: 2.24, west: 0.56}
    2,0: {north: 2.82, south: -1.38, east: -1.2, west: 2.16}
    2,1: {north: 2.06, south: -1.02, east: 0.52, west: 1.64}
    2,2: {north: 2.24, south: 3.36, east: 2.54, west: 2.26}
    3,1: {exit: -6.0}
