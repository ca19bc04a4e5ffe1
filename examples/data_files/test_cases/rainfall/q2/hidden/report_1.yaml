# Made by `grader generate`, which will leave it alone once you edit it (e0205c4f)
input:
  args: [records.csv, report.txt]
  files:
    records.csv: |
      town,millimetres
      Westholm,25.0
      Eastmere,19.2
      Westholm,8.1
# From the reference; `grader generate` refreshes it until you edit it (4bbdee8c)
expected:
  files:
    report.txt: |
      Eastmere: 19.2 mm
      Westholm: 33.1 mm
  returns: null
