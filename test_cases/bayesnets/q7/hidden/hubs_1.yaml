# Made by `grader generate`, which will leave it alone once you edit it (de4be6ac)
kind: order
about: A few variables have many children.
input:
  graph:
    X7: []
    X15: [X7]
    X1: [X15, X7]
    X11: [X15]
    X12: [X11, X15]
    X8: [X15]
    X6: [X11, X12]
    X5: [X8]
    X16: [X6, X1, X15]
    X2: [X11, X16, X8]
    X18: [X11, X8]
    X14: [X8, X5]
    X10: [X5, X8]
    X3: [X14, X2, X15]
    X13: [X15]
    X9: [X8]
    X4: [X18, X9]
    X17: [X4, X14, X8, X15]
  sizes: {X7: 3, X15: 3, X1: 4, X11: 5, X12: 3, X8: 2, X6: 3, X5: 5, X16: 2, X2: 5, X18: 5, X14: 5, X10: 5,
    X3: 2, X13: 4, X9: 5, X4: 2, X17: 3}
  query: [X18]
  observed: [X1, X15, X11]
# From the reference; `grader generate` refreshes it until you edit it (29b0cd5f)
expected:
  budget: 994
  links: {X7: '', X8: X10 X14 X16 X17 X18 X2 X4 X5 X9, X13: '', X12: X6, X5: X10 X14 X8, X18: X4 X8 X9,
    X9: X18 X4 X8, X6: X12 X16, X14: X17 X2 X3 X4 X5 X8, X10: X5 X8, X4: X14 X17 X18 X8 X9, X16: X2 X6
      X8, X17: X14 X4 X8, X2: X14 X16 X3 X8, X3: X14 X2}
