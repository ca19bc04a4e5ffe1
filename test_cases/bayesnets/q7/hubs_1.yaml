# Made by `grader generate`, which will leave it alone once you edit it (dd7f0ae4)
kind: order
about: A few variables have many children.
input:
  graph:
    X14: []
    X9: [X14]
    X18: []
    X4: []
    X11: [X18, X4]
    X8: []
    X6: [X11, X14, X8]
    X13: [X8, X9]
    X5: [X11, X13]
    X10: []
    X12: []
    X7: [X10, X8]
    X1: [X13]
    X3: [X12, X9]
    X2: [X7, X8, X9]
    X17: []
    X16: [X2, X7]
    X15: [X1, X2, X9]
  sizes: {X14: 5, X9: 2, X18: 4, X4: 4, X11: 5, X8: 5, X6: 4, X13: 4, X5: 3, X10: 5, X12: 4, X7: 4, X1: 5,
    X3: 4, X2: 3, X17: 4, X16: 4, X15: 5}
  query: [X9]
  observed: [X15, X16, X12]
# From the reference; `grader generate` refreshes it until you edit it (4ed812f2)
expected:
  budget: 4004
  links: {X14: X11 X6 X8 X9, X18: X11 X4, X4: X11 X18, X8: X10 X11 X13 X14 X2 X6 X7 X9, X10: X7 X8, X17: '',
    X9: X1 X13 X14 X2 X3 X7 X8, X11: X13 X14 X18 X4 X5 X6 X8, X7: X10 X2 X8 X9, X13: X1 X11 X5 X8 X9,
    X3: X9, X6: X11 X14 X8, X2: X1 X7 X8 X9, X5: X11 X13, X1: X13 X2 X9}
