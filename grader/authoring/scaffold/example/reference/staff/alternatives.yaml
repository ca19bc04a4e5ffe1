- name: sorts_downwards
  question: q1
  about: The middle is the same from either end.
  replace: sorted(values)
  with: sorted(values, reverse=True)

- name: updates_only_on_a_record
  question: q2
  about: Leaves the best alone unless it was beaten.
  replace: max(self.best, value)
  with: value if is_record else self.best
