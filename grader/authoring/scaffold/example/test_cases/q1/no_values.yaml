kind: raises
about: Nothing has no median.
input:
  args: [[]]
expected: {raises: ValueError}
