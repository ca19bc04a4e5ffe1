kind: formula
about: Only the ratio of field to temperature matters, however small both are.
corner: true
input:
  function: hopfield.on_probability
  args: {field: 1.0e-9, temperature: 2.0e-9}
# From the reference; `grader generate` refreshes it until you edit it (cd6d275a)
expected: {returns: 0.73105857863}
