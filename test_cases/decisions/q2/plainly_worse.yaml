kind: range
about: This choice is wrong whatever "middle" is worth.
corner: true
input:
  choices:
  - preferred:
    - [0.25, best]
    - [0.75, worst]
    rejected:
    - [0.5, best]
    - [0.5, worst]
# From the reference; `grader generate` refreshes it until you edit it (708cb139)
expected:
  range: []
  each:
  - []
