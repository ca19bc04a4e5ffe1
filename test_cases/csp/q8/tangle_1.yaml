# Made by `grader generate`, which will leave it alone once you edit it (80f3d093)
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
  constraints:
  - [different, F, J]
  - [different, B, A]
  - [different, J, I]
  - [different, A, E]
  - [different, J, G]
  - [different, F, D]
  - [different, A, D]
  - [different, H, E]
  - [different, D, G]
  - [different, C, I]
  - [different, B, I]
  - [different, H, A]
  - [different, I, F]
  - [different, G, F]
# From the reference; `grader generate` refreshes it until you edit it (c5490309)
expected:
  cycles:
  - [A, E, H]
  - [D, F, G]
  - [F, I, J]
  - [F, G, J]
  - [A, B, I, F, D]
  - [A, B, I, J, G, D]
