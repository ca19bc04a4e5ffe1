kind: learned_policy
about: The farm beats selling by so little that only well converged values show it.
corner: true
input:
  episodes:  # state, action, reward, next state
    - - [A, settle, 0, farm]
      - [farm, work, 1, farm]
    - - [A, sell, 198.95, end]
  discount: 0.995
# From the reference; `grader generate` refreshes it until you edit it (8000ab00)
expected:
  q_values:
    A: {settle: 199.0, sell: 198.95}
    farm: {work: 200.0}
