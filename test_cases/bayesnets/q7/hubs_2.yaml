# Made by `grader generate`, which will leave it alone once you edit it (5bb02a45)
kind: order
about: A few variables have many children.
input:
  graph:
    X10: []
    X20: [X10]
    X19: []
    X22: [X20]
    X12: []
    X13: [X19, X12]
    X1: []
    X5: [X19, X22, X10]
    X3: [X22, X5]
    X11: [X5, X3]
    X14: []
    X15: [X1, X10]
    X2: [X3, X15, X22, X10]
    X7: [X5, X3]
    X4: [X7, X22]
    X18: [X11, X4, X10]
    X9: [X14, X4]
    X8: [X15, X7, X22, X10]
    X21: [X7]
    X17: [X18, X4]
    X6: [X21, X22]
    X16: [X22]
  sizes: {X10: 2, X20: 2, X19: 3, X22: 2, X12: 5, X13: 3, X1: 2, X5: 4, X3: 2, X11: 4, X14: 4, X15: 4,
    X2: 5, X7: 4, X4: 3, X18: 5, X9: 2, X8: 5, X21: 3, X17: 2, X6: 4, X16: 5}
  query: [X21]
  observed: [X17, X20, X16]
# From the reference; `grader generate` refreshes it until you edit it (66eac0af)
expected:
  budget: 4136
  links: {X10: X1 X11 X15 X18 X19 X2 X22 X3 X4 X5 X7 X8, X19: X10 X12 X13 X22 X5, X12: X13 X19, X1: X10
      X15, X14: X4 X9, X13: X12 X19, X15: X1 X10 X2 X22 X3 X7 X8, X22: X10 X15 X19 X2 X21 X3 X4 X5 X6
      X7 X8, X5: X10 X11 X19 X22 X3 X7, X3: X10 X11 X15 X2 X22 X5 X7, X11: X10 X18 X3 X4 X5, X2: X10 X15
      X22 X3, X7: X10 X15 X21 X22 X3 X4 X5 X8, X4: X10 X11 X14 X18 X22 X7 X9, X8: X10 X15 X22 X7, X21: X22
      X6 X7, X18: X10 X11 X4, X9: X14 X4, X6: X21 X22}
