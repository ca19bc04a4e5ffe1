# Made by `grader generate`, which will leave it alone once you edit it (053108fc)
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
  constraints:
  - [different, H, C]
  - [different, F, A]
  - [different, G, E]
  - [different, D, F]
  - [different, F, E]
  - [different, G, B]
  - [different, D, B]
  - [different, C, B]
  - [different, G, A]
  - [different, D, A]
  - [different, B, E]
  - [different, H, E]
# From the reference; `grader generate` refreshes it until you edit it (f7a025be)
expected:
  cycles:
  - [A, D, F]
  - [B, E, G]
  - [A, F, E, G]
  - [A, D, B, G]
  - [B, D, F, E]
  - [B, C, H, E]
