# Made by `grader generate`, which will leave it alone once you edit it (bea957ae)
about: The sensor has thousands of other readings, so each of these 120 is improbable. Their product is
  below the smallest float.
corner: true
input:
  prior: [0.64, 0.04, 0.32]
  transition:
  - [0.88, 0.12, 0.0]
  - [0.0, 0.5, 0.5]
  - [0.08, 0.92, 0.0]
  sensor:
  - [0.0, 0.00018, 0.00082]
  - [0.00016, 0.00084, 0.0]
  - [0.00016, 0.00066, 0.00018]
  readings: '111101211010112112221221111100111011111110210100111011110110111110112021211111111022222111111111111112111111110200112110'
# From the reference; `grader generate` refreshes it until you edit it (d54446b5)
expected:
  path: [1, 2, 1, 1, 2, 1, 2, 1, 1, 2, 1, 2, 1, 1, 2, 1, 2, 0, 0, 0, 0, 0, 0, 1, 2, 1, 2, 1, 2, 1, 2,
    1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 1, 2, 1, 2, 1, 2,
    1, 2, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 1, 2, 0, 0, 0, 0, 0, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2,
    1, 2, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 1, 2, 1, 2, 1]
  first: [0.5888, 0.3912, 0.02]
  log_probability: -961.483763844
