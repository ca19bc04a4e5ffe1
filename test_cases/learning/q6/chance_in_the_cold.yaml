kind: formula
about: Near a temperature of 0, a unit simply follows its field.
corner: true
input:
  function: hopfield.on_probability
  args: {field: -50, temperature: 0.01}
expected: {returns: 0}
