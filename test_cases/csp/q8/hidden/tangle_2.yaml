# Made by `grader generate`, which will leave it alone once you edit it (3ab4c9ee)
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
  constraints:
  - [different, C, E]
  - [different, D, C]
  - [different, B, I]
  - [different, G, F]
  - [different, B, C]
  - [different, A, H]
  - [different, D, F]
  - [different, C, G]
  - [different, C, I]
  - [different, C, H]
  - [different, C, A]
  - [different, A, E]
  - [different, H, B]
# From the reference; `grader generate` refreshes it until you edit it (e24a1e1a)
expected:
  cycles:
  - [A, C, E]
  - [A, C, H]
  - [B, C, I]
  - [B, C, H]
  - [C, D, F, G]
