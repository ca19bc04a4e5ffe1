# Made by `grader generate`, which will leave it alone once you edit it (ead65f23)
kind: convergence
input:
  grid: |
    #   _   15  _
    _   _   #   _
    _   _   S   -13
  noise: 0.1
  living_reward: -0.5
  discount: 0.9
  epsilon: 0.5
# From the reference; `grader generate` refreshes it until you edit it (c6818f74)
expected:
  sweeps: 10
  values: {'0,0': 7.39794383679, '0,1': 8.86736505815, '1,0': 8.79357208501, '1,1': 10.6660395207, '1,2': 12.7013987127,
    '2,0': 7.2567294622, '2,2': 15.0, '3,0': -13.0, '3,1': 10.7600853253, '3,2': 12.7059428451, done: 0.0}
