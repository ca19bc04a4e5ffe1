- name: keeps_the_last
  question: q1
  hint: A town can have several rows.
  replace: by_town.get(row["town"], 0) + float
  with: float
- name: appends
  question: q2
  hint: The old report is still there. Which mode does your open() use?
  replace: report_path, "w"
  with: report_path, "a"
- name: in_order_of_the_file
  question: q2
  hint: The towns should come in alphabetical order.
  replace: sorted(totals(path).items())
  with: totals(path).items()
