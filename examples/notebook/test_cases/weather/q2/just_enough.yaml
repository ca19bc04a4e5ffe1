about: Both days are exactly warm enough.
input: {args: [[18, 18], 18]}
expected: {returns: 2}
