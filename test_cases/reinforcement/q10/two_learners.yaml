about: Another learner has taken these steps already. Yours is a new one, and must start from nothing.
# Long on purpose: the smallest failure is shown first, and a wrong update fails here too.
corner: true
input:
  features:
    A: {right: {bias: 1}}
    B: {right: {bias: 1, food: 0.5}}
    end: {}
  elder: true
  episodes:  # state, action, reward, next state
    - - [A, right, 0, B]
      - [B, right, 8, end]
    - - [A, right, 0, B]
      - [B, right, 8, end]
    - - [A, right, 0, B]
      - [B, right, 8, end]
    - - [A, right, 0, B]
      - [B, right, 8, end]
    - - [A, right, 0, B]
      - [B, right, 8, end]
    - - [A, right, 0, B]
      - [B, right, 8, end]
  discount: 0.5
  alpha: 0.25
# From the reference; `grader generate` refreshes it until you edit it (5ea36f1c)
expected:
  weights:
  - {bias: 0.0}
  - {bias: 2.0, food: 1.0}
  - {bias: 1.8125, food: 1.0}
  - {bias: 3.234375, food: 1.7109375}
  - {bias: 2.93701171875, food: 1.7109375}
  - {bias: 3.98889160156, food: 2.23687744141}
  - {bias: 3.63008499146, food: 2.23687744141}
  - {bias: 4.44295406342, food: 2.64331197739}
  - {bias: 4.05279180408, food: 2.64331197739}
  - {bias: 4.70917985588, food: 2.97150600329}
  - {bias: 4.3062514991, food: 2.97150600329}
  - {bias: 4.85825037392, food: 3.2475054407}
  q_values:
  - [0.0, 0.0]
  - [2.0, 2.5]
  - [1.8125, 2.3125]
  - [3.234375, 4.08984375]
  - [2.93701171875, 3.79248046875]
  - [3.98889160156, 5.10733032227]
  - [3.63008499146, 4.74852371216]
  - [4.44295406342, 5.76461005211]
  - [4.05279180408, 5.37444779277]
  - [4.70917985588, 6.19493285753]
  - [4.3062514991, 5.79200450075]
  - [4.85825037392, 6.48200309426]
