# Made by `grader generate`, which will leave it alone once you edit it (8bf59224)
input:
  discount: 0.7
  episodes:
  - - [C, dig, -2.0, C]
    - [C, dig, -6.0, C]
    - [C, dig, 3.0, A]
    - [A, run, 2.0, B]
    - [B, hop, -3.0, B]
    - [B, hop, -4.0, A]
    - [A, run, 0.0, end]
  - - [C, dig, -2.0, B]
    - [B, hop, -5.0, B]
    - [B, hop, 0.0, end]
  - - [C, dig, -6.0, C]
    - [C, dig, -6.0, C]
    - [C, dig, 4.0, A]
    - [A, run, 1.0, B]
    - [B, hop, -1.0, B]
    - [B, hop, -5.0, B]
    - [B, hop, -4.0, A]
    - [A, run, -2.0, B]
# From the reference; `grader generate` refreshes it until you edit it (1e3341a4)
expected:
  values: {A: -2.01555, B: -5.16085714286, C: -3.98047894286}
