about: With nothing seen, the model is empty.
corner: true
input:
  episodes: []
# From the reference; `grader generate` refreshes it until you edit it (c9e4f609)
expected:
  model: []
