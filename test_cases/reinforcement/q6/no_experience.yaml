about: With nothing seen, no state has a value.
corner: true
input:
  episodes: []
  discount: 0.9
# From the reference; `grader generate` refreshes it until you edit it (478d1587)
expected:
  values: {}
