about: These readings are so improbable that the best path has a logarithm below -10,000. Only minus infinity is lower than all.
corner: true
input:
  prior: [0.5, 0.5]
  transition:
  - [0.9, 0.1]
  - [0.4, 0.6]
  sensor:
  - [0.5, 1.0e-200, 0.5]
  - [0.4, 9.0e-200, 0.6]
  readings: '1111111111111111111111110'
world:
  names: [den, hall]
# From the reference; `grader generate` refreshes it until you edit it (ba534926)
expected:
  path: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  first: [0.65, 0.35]
  log_probability: -11013.9009843
