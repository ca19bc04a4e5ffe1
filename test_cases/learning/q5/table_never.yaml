kind: truth_table
about: A function that is never true.
corner: true
input: {n: 2, true_rows: []}
