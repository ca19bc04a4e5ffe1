# Made by `grader generate`, which will leave it alone once you edit it (0b481b64)
input:
  args: [records.csv, report.txt]
  files:
    records.csv: |
      town,millimetres
      Southwick,16.5
      Westholm,16.8
      Northby,13.1
      Eastmere,6.6
      Northby,14.3
      Eastmere,12.8
      Eastmere,13.0
      Westholm,0.3
      Westholm,11.5
      Southwick,11.2
      Northby,12.0
      Northby,10.2
# From the reference; `grader generate` refreshes it until you edit it (5f0c4858)
expected:
  files:
    report.txt: |
      Eastmere: 32.4 mm
      Northby: 49.6 mm
      Southwick: 27.7 mm
      Westholm: 28.6 mm
  returns: null
