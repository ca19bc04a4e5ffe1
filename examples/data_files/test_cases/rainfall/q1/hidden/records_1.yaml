# Made by `grader generate`, which will leave it alone once you edit it (f92878b5)
input:
  args: [records.csv]
  files:
    records.csv: |
      town,millimetres
      Northby,18.0
      Eastmere,4.8
      Southwick,0.8
# From the reference; `grader generate` refreshes it until you edit it (a48b5e8d)
expected:
  returns: {Northby: 18.0, Eastmere: 4.8, Southwick: 0.8}
