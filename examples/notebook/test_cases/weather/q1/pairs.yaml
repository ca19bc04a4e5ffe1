about: Three values make two pairs.
input: {args: [[10, 12, 17], 2]}
expected: {returns: [11, 14.5]}
