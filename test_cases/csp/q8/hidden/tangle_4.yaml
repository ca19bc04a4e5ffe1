# Made by `grader generate`, which will leave it alone once you edit it (0b6df693)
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
    L: [1, 2]
  constraints:
  - [different, J, F]
  - [different, H, E]
  - [different, C, I]
  - [different, I, H]
  - [different, I, D]
  - [different, F, H]
  - [different, B, K]
  - [different, G, K]
  - [different, C, L]
  - [different, G, A]
  - [different, G, D]
  - [different, E, I]
  - [different, A, H]
  - [different, B, L]
  - [different, J, G]
  - [different, L, I]
# From the reference; `grader generate` refreshes it until you edit it (b9f9f53d)
expected:
  cycles:
  - [C, I, L]
  - [E, H, I]
  - [A, G, D, I, H]
  - [A, G, J, F, H]
  - [B, K, G, D, I, L]
  - [D, G, J, F, H, I]
  - [A, G, K, B, L, I, H]
  - [B, K, G, J, F, H, I, L]
