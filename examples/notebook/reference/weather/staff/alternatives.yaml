- name: divides_first
  question: q1
  replace: "sum(values[start : start + width]) / width"
  with: "sum(value / width for value in values[start : start + width])"
- name: backwards
  question: q2
  replace: "for value in values:"
  with: "for value in reversed(values):"
