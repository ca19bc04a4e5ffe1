# Made by `grader generate`, which will leave it alone once you edit it (76214950)
input:
  args: [35, 189, 200]
# From the reference; `grader generate` refreshes it until you edit it (04ab3922)
expected:
  prints: |
    Middle price: 189.0
  status: 0
