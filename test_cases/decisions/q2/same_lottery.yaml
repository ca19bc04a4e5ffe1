kind: range
about: These are one lottery written in two ways, so neither can be strictly better.
corner: true
input:
  choices:
  - preferred:
    - - 0.5
      - - [0.5, best]
        - [0.5, worst]
    - [0.5, worst]
    rejected:
    - [0.25, best]
    - [0.75, worst]
# From the reference; `grader generate` refreshes it until you edit it (708cb139)
expected:
  range: []
  each:
  - []
