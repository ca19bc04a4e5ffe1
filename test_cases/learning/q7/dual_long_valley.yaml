kind: dual
about: These four points take well over 1,000 steps. Stop when nothing can be gained, not after a fixed count.
corner: true
input: {points: [[0, 0], [15, 2], [12, 2], [6, 3]], labels: [1, 1, -1, -1], c: 30}
expected:
  alphas: [2.499998751, 10.22221711, 12.72221587, 0]
  intercept: 1
