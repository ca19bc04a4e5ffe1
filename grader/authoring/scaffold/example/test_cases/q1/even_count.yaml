about: With two middle values, the median lies between them.
input:
  args: [[1, 2, 5, 8]]
