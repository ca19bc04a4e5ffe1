# Made by `grader generate`, which will leave it alone once you edit it (d4649f98)
input:
  args: [records.csv]
  files:
    records.csv: |
      town,millimetres
      Southwick,5.7
      Eastmere,18.1
      Eastmere,18.7
      Southwick,13.3
      Westholm,19.3
      Northby,1.8
      Northby,18.3
# From the reference; `grader generate` refreshes it until you edit it (d4160a06)
expected:
  returns: {Southwick: 19.0, Eastmere: 36.8, Westholm: 19.3, Northby: 20.1}
