# Made by `grader generate`, which will leave it alone once you edit it (4cfea343)
kind: order
about: A few variables have many children.
input:
  graph:
    X7: []
    X8: [X7]
    X5: []
    X1: [X5, X7]
    X15: [X7]
    X21: [X8]
    X2: [X21]
    X25: [X1]
    X24: [X21, X25]
    X10: [X21, X7]
    X16: [X7]
    X18: [X10, X25, X5]
    X22: [X2, X21, X5]
    X12: [X24]
    X9: [X18, X16, X7]
    X20: [X16, X12, X5]
    X23: [X22]
    X14: [X16, X7]
    X6: [X22, X20, X5]
    X3: [X22, X23, X5]
    X19: [X23, X12, X7, X5]
    X4: [X6, X14]
    X13: []
    X11: [X6, X3, X7]
    X26: []
    X17: [X4, X13]
  sizes: {X7: 3, X8: 4, X5: 3, X1: 5, X15: 2, X21: 2, X2: 3, X25: 5, X24: 5, X10: 3, X16: 4, X18: 5, X22: 4,
    X12: 5, X9: 5, X20: 5, X23: 3, X14: 4, X6: 5, X3: 2, X19: 2, X4: 2, X13: 5, X11: 5, X26: 3, X17: 5}
  query: [X22]
  observed: [X5, X3, X2]
# From the reference; `grader generate` refreshes it until you edit it (9ac2cc9b)
expected:
  budget: 14586
  links: {X7: X1 X10 X11 X12 X14 X15 X16 X18 X19 X21 X23 X6 X8 X9, X13: X17 X4, X26: '', X8: X21 X7, X15: X7,
    X16: X12 X14 X18 X20 X7 X9, X1: X25 X7, X21: X10 X22 X24 X25 X7 X8, X14: X16 X4 X6 X7, X25: X1 X10
      X18 X21 X24, X10: X18 X21 X25 X7, X24: X12 X21 X25, X22: X20 X21 X23 X6, X18: X10 X16 X25 X7 X9,
    X12: X16 X19 X20 X23 X24 X7, X23: X12 X19 X22 X7, X9: X16 X18 X7, X20: X12 X16 X22 X6, X19: X12 X23
      X7, X6: X11 X14 X20 X22 X4 X7, X4: X13 X14 X17 X6, X11: X6 X7, X17: X13 X4}
