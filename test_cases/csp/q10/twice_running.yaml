kind: clauses
about: A clause may be the same as the one just before it.
corner: true
input:
  n: 3
  ratio: 0.67
  calls: 200
