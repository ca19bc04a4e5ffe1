about: Each sign has a reading with ten values. The readings are observed, so they are in no factor.
input:
  graph:
    Pox: []
    A: [Pox]
    B: [Pox]
    C: [Pox]
    D: [Pox]
    ReadA: [A]
    ReadB: [B]
    ReadC: [C]
    ReadD: [D]
  sizes: {ReadA: 10, ReadB: 10, ReadC: 10, ReadD: 10}
  query: [A]
  observed: [ReadA, ReadB, ReadC, ReadD]
# From the reference; `grader generate` refreshes it until you edit it (36a9f525)
expected:
  budget: 32
  links: {Pox: A B C D, A: Pox, B: Pox, C: Pox, D: Pox}
