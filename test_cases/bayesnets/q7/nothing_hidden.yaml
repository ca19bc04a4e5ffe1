kind: order
about: Every variable is asked about or observed.
corner: true
input:
  graph:
    Chill: []
    Cough: [Chill]
    Fever: [Chill]
  query: [Chill, Cough]
  observed: [Fever]
# From the reference; `grader generate` refreshes it until you edit it (2d676806)
expected:
  budget: 0
  links: {Chill: Cough, Cough: Chill}
