input: {args: [rainfall.csv]}
# From the reference; `grader generate` refreshes it until you edit it (d7b7f14d)
expected:
  returns: {Northby: 13.0, Eastmere: 7.1, Southwick: 8.2}
