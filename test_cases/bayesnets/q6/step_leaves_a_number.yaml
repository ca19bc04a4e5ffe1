kind: elimination_step
about: A factor with no variables is a factor too. One is given, and the step makes another.
corner: true
input:
  factors:
  - {over: [], numbers: [0.2]}
  - {over: [Cough], numbers: [0.24, 0.76]}
  - {over: [Bite], numbers: [0.1, 0.9]}
  - {over: [Bite], numbers: [0.9, 0.6]}
  variable: Bite
# From the reference; `grader generate` refreshes it until you edit it (e53c45a8)
expected:
  factors:
  - over: []
    numbers: [0.2]
  - over: [Cough]
    numbers: [0.24, 0.76]
  - over: []
    numbers: [0.63]
