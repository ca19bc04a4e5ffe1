# Made by `grader generate`, which will leave it alone once you edit it (b68bfb50)
kind: order
about: A few variables have many children.
input:
  graph:
    X3: []
    X12: []
    X1: [X12]
    X4: [X3]
    X9: [X1]
    X10: [X1, X9]
    X17: [X9]
    X14: [X4]
    X2: [X17]
    X16: [X2, X9, X10]
    X24: [X9, X14]
    X8: [X24, X10]
    X15: [X24, X14]
    X19: [X24, X2, X10]
    X5: [X2, X15, X14]
    X22: [X16, X19, X14]
    X21: [X14, X10]
    X23: [X19, X21]
    X6: [X22]
    X13: [X15, X19, X10]
    X18: [X6, X21, X14]
    X20: []
    X11: [X20, X22, X10]
    X7: [X18]
  sizes: {X3: 2, X12: 4, X1: 3, X4: 4, X9: 2, X10: 5, X17: 2, X14: 2, X2: 5, X16: 4, X24: 5, X8: 2, X15: 3,
    X19: 4, X5: 5, X22: 3, X21: 3, X23: 3, X6: 4, X13: 2, X18: 4, X20: 3, X11: 3, X7: 2}
  query: [X23]
  observed: [X11, X13, X12]
# From the reference; `grader generate` refreshes it until you edit it (6cdeefe2)
expected:
  budget: 27204
  links: {X3: X4, X20: X10 X22, X4: X14 X3, X1: X10 X9, X14: X10 X15 X16 X18 X19 X2 X21 X22 X24 X4 X5
      X6 X9, X9: X1 X10 X14 X16 X17 X2 X24, X10: X1 X14 X15 X16 X19 X2 X20 X21 X22 X24 X8 X9, X17: X2
      X9, X24: X10 X14 X15 X19 X2 X8 X9, X21: X10 X14 X18 X19 X23 X6, X2: X10 X14 X15 X16 X17 X19 X24
      X5 X9, X8: X10 X24, X15: X10 X14 X19 X2 X24 X5, X16: X10 X14 X19 X2 X22 X9, X19: X10 X14 X15 X16
      X2 X21 X22 X23 X24, X5: X14 X15 X2, X22: X10 X14 X16 X19 X20 X6, X23: X19 X21, X6: X14 X18 X21 X22,
    X18: X14 X21 X6 X7, X7: X18}
