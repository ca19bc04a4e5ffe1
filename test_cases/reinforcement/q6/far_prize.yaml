about: The prize is discounted many times over, and is large enough to count.
corner: true
input:
  episodes:  # state, action, reward, next state
    - - [A, go, 0, B]
      - [B, go, 0, B]
      - [B, go, 0, B]
      - [B, go, 0, B]
      - [B, go, 0, B]
      - [B, go, 0, B]
      - [B, go, 0, B]
      - [B, go, 3e12, end]
  discount: 0.02
# From the reference; `grader generate` refreshes it until you edit it (528cc375)
expected:
  values: {B: 437317784256.0, A: 3.84}
