# Made by `grader generate`, which will leave it alone once you edit it (26f3039c)
input:
  args: [records.csv, report.txt]
  files:
    records.csv: |
      town,millimetres
      Westholm,1.7
      Southwick,12.1
      Southwick,22.8
      Northby,15.9
      Westholm,1.6
      Northby,0.9
      Westholm,23.4
# From the reference; `grader generate` refreshes it until you edit it (e37293fa)
expected:
  files:
    report.txt: |
      Northby: 16.8 mm
      Southwick: 34.9 mm
      Westholm: 26.7 mm
  returns: null
