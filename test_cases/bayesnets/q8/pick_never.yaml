kind: pick
about: A value of probability 0 is never picked, not even for u = 0.
corner: true
input:
  distribution: {marsh: 0, hedges: 0.75, cellar: 0.25, home: 0}
