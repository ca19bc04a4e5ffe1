kind: truth_table
about: True only while every input is 0.
input: {n: 3, true_rows: [[0, 0, 0]]}
