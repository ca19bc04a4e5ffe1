about: Every reply is enormously bad, and the first is still not the worst.
corner: true
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {on: B}
    B: {left: C, middle: D, right: E}
world:
  evaluation: {C: -1.0e+300, D: -3.0e+300, E: -2.0e+300}
# From the reference; `grader generate` refreshes it until you edit it (ad40759a)
expected: {action: 'on', value: -3.0e+300}
