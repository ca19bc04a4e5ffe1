- name: drops_the_last_run
  question: q1
  hint: Does the last run reach the last value?
  replace: "- width + 1"
  with: "- width"
- name: never_starts_again
  question: q2
  hint: What does a cold day do to the count?
  replace: "else 0"
  with: "else current"
- name: strictly_above
  question: q2
  hint: A value equal to `least` counts too.
  replace: ">= least"
  with: "> least"
