# Made by `grader generate`, which will leave it alone once you edit it (0d2e9806)
kind: order
about: A few variables have many children.
input:
  graph:
    X6: []
    X20: []
    X16: []
    X18: [X6]
    X2: [X16]
    X22: []
    X4: [X22, X2]
    X12: [X6]
    X15: [X16, X12, X4, X6]
    X7: [X2, X15]
    X19: [X12, X7]
    X9: []
    X5: [X12]
    X21: [X4, X6]
    X17: [X9]
    X1: [X21, X5]
    X13: [X4, X6]
    X14: [X6]
    X10: [X13, X21, X4]
    X11: []
    X3: [X14, X11]
    X8: [X11, X4]
  sizes: {X6: 4, X20: 2, X16: 3, X18: 5, X2: 3, X22: 2, X4: 4, X12: 5, X15: 2, X7: 2, X19: 4, X9: 5, X5: 3,
    X21: 3, X17: 4, X1: 5, X13: 2, X14: 4, X10: 5, X11: 5, X3: 5, X8: 4}
  query: [X10]
  observed: [X14, X1, X22]
# From the reference; `grader generate` refreshes it until you edit it (f650bdaa)
expected:
  budget: 7184
  links: {X6: X12 X13 X15 X16 X18 X21 X4, X20: '', X16: X12 X15 X2 X4 X6, X9: X17, X11: X3 X4 X8, X18: X6,
    X12: X15 X16 X19 X4 X5 X6 X7, X2: X15 X16 X4 X7, X17: X9, X5: X12 X21, X3: X11, X4: X10 X11 X12 X13
      X15 X16 X2 X21 X6 X8, X15: X12 X16 X2 X4 X6 X7, X21: X10 X13 X4 X5 X6, X13: X10 X21 X4 X6, X8: X11
      X4, X7: X12 X15 X19 X2, X10: X13 X21 X4, X19: X12 X7}
