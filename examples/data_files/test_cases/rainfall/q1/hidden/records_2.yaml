# Made by `grader generate`, which will leave it alone once you edit it (589697c0)
input:
  args: [records.csv]
  files:
    records.csv: |
      town,millimetres
      Southwick,19.9
      Westholm,18.9
      Westholm,26.6
      Eastmere,4.8
      Eastmere,6.4
      Southwick,26.6
      Northby,21.3
# From the reference; `grader generate` refreshes it until you edit it (f3906afd)
expected:
  returns: {Southwick: 46.5, Westholm: 45.5, Eastmere: 11.2, Northby: 21.3}
