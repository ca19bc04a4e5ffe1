kind: order
about: Eliminating Pox early joins all its signs into one factor.
input:
  graph:
    Pox: []
    A: [Pox]
    B: [Pox]
    C: [Pox]
    D: [Pox]
    E: [Pox]
    F: [Pox]
  query: [A]
  observed: []
# From the reference; `grader generate` refreshes it until you edit it (75270b68)
expected:
  budget: 48
  links: {Pox: A B C D E F, A: Pox, B: Pox, C: Pox, D: Pox, E: Pox, F: Pox}
