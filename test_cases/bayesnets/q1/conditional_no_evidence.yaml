kind: conditional
about: Without evidence, a conditional is a marginal.
corner: true
input:
  joint:
    over: [Chill, Cough, Fever]
    numbers: [0.112, 0.048, 0.028, 0.012, 0.004, 0.076, 0.036, 0.684]
  query: [Fever, Cough]
  evidence: {}
# From the reference; `grader generate` refreshes it until you edit it (4e25fe6d)
expected:
  factor:
    over: [Fever, Cough]
    numbers: [0.116, 0.064, 0.124, 0.696]
