# Made by `grader generate`, which will leave it alone once you edit it (27272581)
kind: cutset
about: A random graph.
world:
  domains:
    A: [1, 2]
    B: [1, 2]
    C: [1, 2]
    D: [1, 2]
    E: [1, 2]
    F: [1, 2]
    G: [1, 2]
    H: [1, 2]
    I: [1, 2]
    J: [1, 2]
    K: [1, 2]
  constraints:
  - [different, K, J]
  - [different, A, J]
  - [different, G, I]
  - [different, E, D]
  - [different, D, B]
  - [different, C, K]
  - [different, E, B]
  - [different, B, K]
  - [different, H, C]
  - [different, H, E]
  - [different, J, D]
  - [different, C, I]
  - [different, K, H]
  - [different, E, G]
  - [different, A, B]
# From the reference; `grader generate` refreshes it until you edit it (5616a4dc)
expected:
  cycles:
  - [B, D, E]
  - [C, H, K]
  - [A, B, D, J]
  - [A, B, K, J]
  - [B, D, J, K]
  - [B, E, H, K]
  - [C, H, E, G, I]
  - [D, E, H, K, J]
  - [B, E, G, I, C, K]
  - [C, I, G, E, D, J, K]
