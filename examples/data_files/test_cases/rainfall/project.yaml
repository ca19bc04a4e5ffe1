title: Rainfall
files: [rain.py]
data: [rainfall.csv]
questions:
  q1:
    title: Read the records
    points: 2
    functions: [rain.totals]
    defaults: {kind: call}
  q2:
    title: Write a report
    points: 2
    functions: [rain.write_report]
    depends: [q1]
    defaults: {kind: call, input: {writes: [report.txt]}}
