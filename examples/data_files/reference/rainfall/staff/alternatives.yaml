- name: reads_all_first
  question: q1
  about: It adds up in another order.
  replace: csv.DictReader(file)
  with: reversed(list(csv.DictReader(file)))
- name: windows_line_ends
  question: q2
  replace: mm\n
  with: mm\r\n
