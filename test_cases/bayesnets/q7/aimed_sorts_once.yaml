# Found by `grader generate`, to catch sorts_once.
kind: order
about: A few variables have many children.
input:
  graph:
    X4: []
    X17: [X4]
    X11: [X4]
    X13: [X11]
    X6: [X4, X17]
    X1: [X11, X17]
    X19: [X4, X17, X6]
    X9: [X4, X6]
    X18: [X17, X6]
    X2: [X11]
    X8: []
    X3: [X2]
    X12: [X1]
    X5: [X3, X8, X13]
    X16: [X18, X2, X13]
    X7: [X16, X12, X6]
    X15: [X5, X8, X13]
    X14: [X15, X6]
    X10: [X15, X12, X13]
  sizes: {X4: 5, X17: 4, X11: 2, X13: 2, X6: 3, X1: 3, X19: 3, X9: 5, X18: 2, X2: 2, X8: 3, X3: 5, X12: 2,
    X5: 2, X16: 3, X7: 3, X15: 2, X14: 3, X10: 4}
  query: [X14]
  observed: [X19, X16, X10]
# From the reference; `grader generate` refreshes it until you edit it (294f2d37)
expected:
  budget: 1808
  links: {X4: X11 X17 X6 X9, X8: X13 X15 X3 X5, X17: X1 X11 X18 X4 X6, X11: X1 X13 X17 X2 X4, X6: X12
      X14 X15 X17 X18 X4 X7 X9, X13: X11 X12 X15 X18 X2 X3 X5 X8, X1: X11 X12 X17, X2: X11 X13 X18 X3,
    X9: X4 X6, X18: X13 X17 X2 X6, X12: X1 X13 X15 X6 X7, X3: X13 X2 X5 X8, X5: X13 X15 X3 X8, X7: X12
      X6, X15: X12 X13 X14 X5 X6 X8, X14: X15 X6}
