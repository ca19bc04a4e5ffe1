# Made by `grader generate`, which will leave it alone once you edit it (5bdb9638)
input:
  args: [records.csv, report.txt]
  files:
    records.csv: |
      town,millimetres
      Eastmere,11.9
      Westholm,4.6
      Southwick,26.5
      Eastmere,9.2
      Northby,25.6
      Eastmere,6.2
      Westholm,24.2
# From the reference; `grader generate` refreshes it until you edit it (b5165f77)
expected:
  files:
    report.txt: |
      Eastmere: 27.3 mm
      Northby: 25.6 mm
      Southwick: 26.5 mm
      Westholm: 28.8 mm
  returns: null
