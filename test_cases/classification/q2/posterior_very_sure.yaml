kind: word_posterior
about: One label is about 1e1145 times as likely as the other. Which sum must be subtracted, to keep exp finite?
corner: true
input:
  prior: [0.5, 0.5]
  likelihood: {dear: [0.9, 0.1], win: [0.1, 0.9]}
  letter: win
  repeat: 1200
expected: {posterior: [0, 1]}
