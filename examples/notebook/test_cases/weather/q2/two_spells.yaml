about: A cold day parts two spells.
input: {args: [[20, 21, 22, 9, 20], 18]}
expected: {returns: 3}
