kind: clauses
about: Python's `round` takes 2.5 to 2.
corner: true
input:
  n: 5
  ratio: 0.5
