# Made by `grader generate`, which will leave it alone once you edit it (d4fd838e)
kind: order
about: A few variables have many children.
input:
  graph:
    X5: []
    X20: [X5]
    X8: [X20]
    X9: [X20]
    X16: [X9, X8]
    X15: [X20]
    X11: [X15, X16]
    X3: [X5, X20, X16, X15]
    X17: [X11, X8]
    X4: [X11, X16, X15]
    X7: [X11]
    X2: []
    X14: [X3, X16]
    X19: [X11, X2, X15]
    X1: [X7, X16]
    X6: [X14]
    X13: [X19]
    X12: [X2]
    X18: [X6, X1, X15]
    X10: [X19, X13]
  sizes: {X5: 3, X20: 3, X8: 4, X9: 3, X16: 3, X15: 3, X11: 5, X3: 5, X17: 2, X4: 4, X7: 4, X2: 5, X14: 4,
    X19: 4, X1: 4, X6: 5, X13: 5, X12: 5, X18: 5, X10: 3}
  query: [X18]
  observed: [X20, X19, X3]
# From the reference; `grader generate` refreshes it until you edit it (e5b4ccda)
expected:
  budget: 3086
  links: {X5: X15 X16, X2: X11 X12 X15, X12: X2, X8: X11 X16 X17 X9, X9: X16 X8, X15: X1 X11 X16 X18 X2
      X4 X5 X6, X16: X1 X11 X14 X15 X4 X5 X7 X8 X9, X11: X15 X16 X17 X2 X4 X7 X8, X17: X11 X8, X4: X11
      X15 X16, X7: X1 X11 X16, X14: X16 X6, X1: X15 X16 X18 X6 X7, X13: X10, X6: X1 X14 X15 X18, X10: X13,
    X18: X1 X15 X6}
