# Made by `grader generate`, which will leave it alone once you edit it (4bbca7ea)
kind: order
about: A few variables have many children.
input:
  graph:
    X6: []
    X23: [X6]
    X22: [X23]
    X16: [X22, X6]
    X9: [X22, X23]
    X7: [X9]
    X18: []
    X14: [X22, X9]
    X26: [X18]
    X11: []
    X13: [X26, X16]
    X19: [X18, X7, X23]
    X20: [X11, X18]
    X25: [X20, X26]
    X5: [X11, X20, X23]
    X24: [X13, X26, X18, X23]
    X10: [X24, X5]
    X2: [X25]
    X4: [X10, X25, X23]
    X21: []
    X8: [X24, X18, X23]
    X12: [X5]
    X15: [X21, X4]
    X17: [X12, X15, X18]
    X1: [X23]
    X3: [X8]
  sizes: {X6: 3, X23: 5, X22: 2, X16: 4, X9: 2, X7: 3, X18: 5, X14: 3, X26: 4, X11: 3, X13: 4, X19: 3,
    X20: 3, X25: 4, X5: 5, X24: 5, X10: 3, X2: 5, X4: 2, X21: 4, X8: 5, X12: 4, X15: 5, X17: 4, X1: 4,
    X3: 5}
  query: [X14]
  observed: [X11, X1, X5]
# From the reference; `grader generate` refreshes it until you edit it (2a853a49)
expected:
  budget: 24534
  links: {X6: X16 X22 X23, X18: X12 X13 X15 X17 X19 X20 X23 X24 X26 X7 X8, X21: X15 X4, X23: X10 X13 X18
      X19 X20 X22 X24 X25 X26 X4 X6 X7 X8 X9, X26: X13 X16 X18 X20 X23 X24 X25, X20: X18 X23 X25 X26,
    X22: X14 X16 X23 X6 X9, X25: X10 X2 X20 X23 X26 X4, X16: X13 X22 X26 X6, X9: X14 X22 X23 X7, X2: X25,
    X12: X15 X17 X18, X13: X16 X18 X23 X24 X26, X7: X18 X19 X23 X9, X14: X22 X9, X24: X10 X13 X18 X23
      X26 X8, X19: X18 X23 X7, X10: X23 X24 X25 X4, X8: X18 X23 X24 X3, X4: X10 X15 X21 X23 X25, X3: X8,
    X15: X12 X17 X18 X21 X4, X17: X12 X15 X18}
