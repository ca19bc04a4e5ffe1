kind: word_posterior
about: This word is rare under both labels, but three times as likely under one. Add nothing to either.
corner: true
input:
  prior: [0.5, 0.5]
  likelihood: {dear: [0.999999999, 0.999999997], quince: [1.0e-9, 3.0e-9]}
  letter: quince
expected: {posterior: [0.25, 0.75]}
