about: A chain is cheapest from its far end. Once a variable is summed out, no factor holds it any more.
input:
  graph:
    D: []
    C: [D]
    B: [C]
    A: [B]
    E: [D]
    F: [E]
    G: [F]
    H: [G]
    J: [H]
  sizes: {B: 3, E: 4, F: 4, H: 4, J: 5}
  query: [J]
  observed: []
# From the reference; `grader generate` refreshes it until you edit it (e831e7d5)
expected:
  budget: 152
  links: {D: C E, C: B D, E: D F, B: A C, F: E G, A: B, G: F H, H: G J, J: H}
