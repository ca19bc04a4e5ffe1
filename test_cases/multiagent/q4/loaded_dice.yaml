about: Chasers need not take their actions equally often.
input:
  agents: 2
  depth: 1
  start: A
  moves:
    A: {left: B, middle: C, right: D}
    B: {left: E, right: F}
    C: {left: G, right: H}
    D: {left: I, middle: J, right: K}
  chances:
    B: {left: 0.9, right: 0.1}
    C: {left: 0.25, right: 0.75}
    D: {left: 0.2, middle: 0.5, right: 0.3}
world:
  evaluation: {E: -5, F: 15, G: -6, H: 3, I: 4, J: -4, K: -1}
# From the reference; `grader generate` refreshes it until you edit it (5935436b)
expected: {action: middle, value: 0.75}
