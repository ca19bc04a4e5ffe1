# Made by `grader generate`, which will leave it alone once you edit it (09bb52e5)
kind: policy_iteration
input:
  grid: |
    _   _   _   _
    _   _   -6  #
    _   S   18  #
  noise: 0.3
  living_reward: -2
  discount: 0.7
  policy: {'0,0': west, '0,1': north, '0,2': north, '1,0': south, '1,1': south, '1,2': south, '2,0': exit,
    '2,1': exit, '2,2': east, '3,2': south}
# From the reference; `grader generate` refreshes it until you edit it (bc5894ac)
expected:
  rounds:
  - {policy: west north north south south south exit exit east south, best: east east east east south
      south exit exit west west}
  - {policy: east east east east south south exit exit west west, best: east south south east south south
      exit exit west west}
  - {policy: east south south east south south exit exit west west, best: east south south east south
      south exit exit west west}
