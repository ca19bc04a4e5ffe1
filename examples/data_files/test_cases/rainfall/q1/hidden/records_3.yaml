# Made by `grader generate`, which will leave it alone once you edit it (5f865731)
input:
  args: [records.csv]
  files:
    records.csv: |
      town,millimetres
      Northby,9.5
      Southwick,20.9
      Westholm,12.2
      Northby,19.0
      Eastmere,26.7
      Northby,24.0
      Northby,2.2
      Westholm,23.1
      Northby,8.2
      Westholm,8.8
      Northby,19.9
      Southwick,11.0
# From the reference; `grader generate` refreshes it until you edit it (31a71e41)
expected:
  returns: {Northby: 82.8, Southwick: 31.9, Westholm: 44.1, Eastmere: 26.7}
