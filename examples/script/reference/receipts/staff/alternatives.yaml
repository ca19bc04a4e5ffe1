- name: other_prompt
  question: q1
  replace: '"Total: "'
  with: '"How much was it? "'
- name: whole_prices
  question: q2
  about: It prints 20 where the reference prints 20.0.
  replace: '"Middle price:", min(prices)'
  with: 'f"Middle price: {min(prices):g}"'
