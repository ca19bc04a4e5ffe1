about: The values do not come sorted.
input:
  args: [[9, 1, 4]]
