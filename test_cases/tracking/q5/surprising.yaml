about: The second reading is very improbable in both rooms. Only its proportions matter, so do not pad a total.
corner: true
input:
  prior: [0.5, 0.5]
  transition:
  - [0.9, 0.1]
  - [0.4, 0.6]
  likelihoods:
  - [0.2, 0.8]
  - [9.0e-200, 3.0e-200]
  - [0.3, 0.6]
world:
  names: [den, hall]
# From the reference; `grader generate` refreshes it until you edit it (432dd331)
expected:
  values:
  - [0.38926624, 0.61073376]
  - [0.72295035, 0.27704965]
  - [0.66076724, 0.33923276]
  slips:
    only_filtered:
      row: 0
      values: [0.31707317, 0.68292683]
    backward_transposed:
      row: 0
      values: [0.64778157, 0.35221843]
    backwards:
      row: 0
      values: [0.49756573, 0.50243427]
    reading_twice:
      row: 0
      values: [0.137443, 0.862557]
