kind: learned_policy
about: All the rewards are small, so planning that stops at a coarse epsilon misses the better one.
corner: true
input:
  episodes:  # state, action, reward, next state
    - - [A, quit, 0.01, end]
    - - [A, on, 0, B]
      - [B, on, 0, C]
      - [C, on, 0, D]
      - [D, on, 0.03, end]
  discount: 0.9
# From the reference; `grader generate` refreshes it until you edit it (0589f278)
expected:
  q_values:
    A: {quit: 0.01, 'on': 0.02187}
    B: {'on': 0.0243}
    C: {'on': 0.027}
    D: {'on': 0.03}
