kind: independent
about: A value of the given variable that never occurs says nothing either way.
corner: true
input:
  joint:
    over:
      Route: [marsh, hedges, cellar]
      Soaked: ['yes', 'no']
      Bite: ['yes', 'no']
    numbers: [0.056, 0.504, 0.014, 0.126, 0.036, 0.054, 0.084, 0.126, 0.0, 0.0, 0.0, 0.0]
  asks:
  - - [Soaked]
    - [Bite]
    - [Route]
  - - [Soaked]
    - [Bite]
    - []
# From the reference; `grader generate` refreshes it until you edit it (6326de88)
expected:
  witnesses: ['', P(Soaked=yes) is 0.65 and P(Soaked=yes | Bite=yes) is 0.48421]
