kind: order
about: Going against the arrows, B, C and D each drag their causes into one large factor.
input:
  graph:
    B1: []
    B: [B1, B2]
    B2: []
    C1: []
    C: [C1, C2]
    C2: []
    D1: []
    D: [D1, D2]
    D2: []
    Z: [B, C, D]
  query: [Z]
  observed: []
# From the reference; `grader generate` refreshes it until you edit it (8711be8c)
expected:
  budget: 128
  links: {B1: B B2, B2: B B1, C1: C C2, C2: C C1, D1: D D2, D2: D D1, B: B1 B2 C D Z, C: B C1 C2 D Z,
    D: B C D1 D2 Z, Z: B C D}
