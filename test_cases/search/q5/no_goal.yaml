about: A small tree without a goal. Once a round cuts nothing off, stop.
corner: true
world:
  start: S
  goals: [G]
  edges:  # from, to
    - [S, A]
    - [S, B]
    - [A, C]
    - [G, S]
  max_calls: 150
expected: {steps: null}
