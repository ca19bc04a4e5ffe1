kind: learned_policy
about: The farm pays a little for ever. It takes hundreds of sweeps to see that it beats selling.
corner: true
input:
  episodes:  # state, action, reward, next state
    - - [A, settle, 0, farm]
      - [farm, work, 1, farm]
    - - [A, sell, 96, end]
  discount: 0.99
# From the reference; `grader generate` refreshes it until you edit it (3645e052)
expected:
  q_values:
    A: {settle: 99.0, sell: 96.0}
    farm: {work: 100.0}
