# Made by `grader generate`, which will leave it alone once you edit it (86bb350a)
about: 0 and the empty string, which Python takes for false, are names like any other.
corner: true
sweep: |
  eNq9lMtugzAQRff9jLueBY9dd4HPQF4QsKIqFkTETSNV+ff6gV+bxEQVYuPxeOx75hp3vxi/BonPDj/zIkZQmLjKfpGggnCa
  e3EFdTUj8PHE9bgrqFQfwKgrSQc49sPZhpUO5xtfdFjZhS5bUW2yExhjD7Xh/cIHydOjZ3Hrj4KD5PLNCRfRT+pMYN11LX+o
  +tcAdQCoYoDaqnYyC6vLyXyN9w7Aqn4bQBUAyhgg6qTyxqpyIjPhtgNMwYNsgDIAFDFA1kV5ArebA2gRENAghjA5xBywBZFg
  PXOAo9FDpHk902BnqJipTZm26TU9cRV+TePbYBvz1t/ur1s2VRNjHVKsIMkobD2FF73JzP3eMNNwT5VCBS8ynJgywf/BLPbx
  B67H1XY=
