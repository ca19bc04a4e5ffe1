kind: observe
about: The reading can only come from a state that the belief rules out.
corner: true
input:
  belief: [0.5, 0.5, 0]
  likelihood: [0, 0, 0.7]
world:
  names: [den, hall, yard]
# From the reference; `grader generate` refreshes it until you edit it (b476e9ad)
expected: {values: null}
