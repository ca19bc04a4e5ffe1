- name: forgets_to_sort
  question: q1
  hint: Is the middle of the list the same as its middle value?
  replace: sorted(values)
  with: values

- name: rounds_down
  question: q1
  hint: The mean of two whole numbers need not be whole.
  replace: ") / 2"
  with: ") // 2"

- name: tie_is_a_record
  question: q2
  hint: What should happen when a value only equals the best so far?
  replace: value > self.best
  with: value >= self.best
