kind: raises
input: {args: [absent.csv]}
# From the reference; `grader generate` refreshes it until you edit it (62edec4d)
expected: {raises: FileNotFoundError}
