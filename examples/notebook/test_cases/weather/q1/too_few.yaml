about: There are fewer values than one run needs.
input: {args: [[10], 3]}
expected: {returns: []}
