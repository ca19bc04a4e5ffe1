input: {args: [rainfall.csv, report.txt]}
# From the reference; `grader generate` refreshes it until you edit it (154c7b49)
expected:
  files:
    report.txt: |
      Eastmere: 7.1 mm
      Northby: 13.0 mm
      Southwick: 8.2 mm
  returns: null
