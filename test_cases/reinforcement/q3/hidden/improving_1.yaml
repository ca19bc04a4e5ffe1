# Made by `grader generate`, which will leave it alone once you edit it (c6b9da6c)
kind: policy_iteration
input:
  grid: |
    S   20  _
    #   -15 _
  noise: 0.4
  living_reward: 0.2
  discount: 0.9
  policy: {'0,1': south, '1,0': exit, '1,1': exit, '2,0': west, '2,1': south}
# From the reference; `grader generate` refreshes it until you edit it (b3172bfa)
expected:
  rounds:
  - {policy: south exit exit west south, best: east exit exit north west}
  - {policy: east exit exit north west, best: east exit exit east west}
  - {policy: east exit exit east west, best: east exit exit east west}
