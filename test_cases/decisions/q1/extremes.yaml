kind: assess
about: A prize may be as good as the best outcome, or as bad as the worst.
corner: true
input:
  prizes: [ice, dust, salt]
world:
  utility: {ice: 1, dust: 0, salt: 0.5}
