kind: truth_table
about: A function that is always true, even when every input is 0.
corner: true
input: {n: 1, true_rows: [[0], [1]]}
