kind: given_the_rest
about: A glow is very unlikely, with a chill or without. Only the proportions matter, so do not pad the total.
corner: true
input:
  network:
    Chill:
      p: [0.2]
    Glow:
      parents: [Chill]
      p: [6.0e-30, 1.0e-30]
  variable: Chill
  state: {Chill: 'no', Glow: 'yes'}
# From the reference; `grader generate` refreshes it until you edit it (52efb5b5)
expected:
  distribution: {'yes': 0.6, 'no': 0.4}
