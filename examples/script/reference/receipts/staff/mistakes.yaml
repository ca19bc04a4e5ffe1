- name: whole_division
  question: q1
  hint: The cents are missing. Which division keeps them?
  replace: total / people
  with: total // people
- name: ends_as_if_well
  question: q1
  hint: Another program can tell a failure only by the exit status.
  replace: sys.exit(1)
  with: sys.exit()
- name: compares_text
  question: q2
  hint: Arguments arrive as text, where "100" comes before "20".
  replace: float(word) for
  with: word for
- name: sorts
  question: q2
  hint: Find the middle without asking Python to sort.
  replace: '"Middle price:", min(prices)'
  with: '"Middle price:", sorted(prices)[0]'
