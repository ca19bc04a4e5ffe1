# Made by `grader generate`, which will leave it alone once you edit it (26b8bc92)
kind: temporal_difference
input:
  discount: 0.7
  episodes:
  - - [B, hop, 1.0, end]
  - - [C, rest, 0.0, B]
    - [B, hop, -2.0, B]
    - [B, hop, -2.0, end]
  - - [B, hop, 0.0, B]
    - [B, hop, 0.0, B]
    - [B, hop, -2.0, end]
  - - [A, hop, -4.0, A]
    - [A, run, 3.0, A]
    - [A, run, 2.0, A]
    - [A, run, 5.0, A]
    - [A, run, 6.0, A]
    - [A, run, 4.0, A]
    - [A, run, 5.0, A]
    - [A, hop, -3.0, A]
  - - [C, run, 3.0, A]
    - [A, hop, -4.0, A]
    - [A, run, 4.0, A]
  alpha: 0.1
# From the reference; `grader generate` refreshes it until you edit it (13fc790e)
expected:
  updated: [0.1, 0.007, -0.103, -0.2927, -0.283919, -0.27540143, -0.447861287, -0.4, -0.088, 0.11464,
    0.6112008, 1.192864776, 1.55707883272, 2.01036646774, 1.65005547371, 0.421803883159, 1.2005538095,
    1.56453719521]
