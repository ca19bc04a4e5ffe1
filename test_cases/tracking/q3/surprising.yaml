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
# From the reference; `grader generate` refreshes it until you edit it (3971f9c9)
expected:
  values:
  - [0.31707317, 0.68292683]
  - [0.79147465, 0.20852535]
  - [0.66076724, 0.33923276]
  slips:
    backwards:
      row: 0
      values: [0.2, 0.8]
    no_first_move:
      row: 0
      values: [0.2, 0.8]
    evidence_first:
      row: 0
      values: [0.5, 0.5]
    ignores_belief:
      row: 1
      values: [0.84782609, 0.15217391]
