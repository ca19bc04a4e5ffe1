kind: enumeration
about: A glow is very unlikely, with a chill or without. Only the proportions matter, so do not pad the total.
corner: true
input:
  network:
    Chill:
      p: [0.2]
    Glow:
      parents: [Chill]
      p: [6.0e-30, 1.0e-30]
  query: [Chill]
  evidence: {Glow: 'yes'}
# From the reference; `grader generate` refreshes it until you edit it (eb3e1c59)
expected:
  factor:
    over: [Chill]
    numbers: [0.6, 0.4]
