kind: cutset
about: A has the most neighbours, but lies on no cycle.
world:
  domains:
    A: [1, 2, 3]
    B: [1, 2, 3]
    C: [1, 2, 3]
    D: [1, 2, 3]
    E: [1, 2, 3]
    F: [1, 2, 3]
    G: [1, 2, 3]
    H: [1, 2, 3]
    I: [1, 2, 3]
  constraints:
    - [different, A, B]
    - [different, A, C]
    - [different, A, D]
    - [different, A, E]
    - [different, E, F]
    - [different, F, G]
    - [different, G, H]
    - [different, H, I]
    - [different, I, F]
# From the reference; `grader generate` refreshes it until you edit it (31b9e31f)
expected:
  cycles:
  - [F, G, H, I]
