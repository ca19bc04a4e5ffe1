# Made by `grader generate`, which will leave it alone once you edit it (037afb94)
input:
  actions:
    A: [run]
    B: [dig]
    C: [hop, rest]
    end: []
  discount: 0.6
  alpha: 0.3
  episodes:
  - - [A, run, 1.0, C]
    - [C, hop, -3.0, end]
  - - [C, rest, -2.0, end]
  - - [A, run, 1.0, C]
    - [C, hop, -8.0, C]
    - [C, hop, -8.0, C]
    - [C, hop, -8.0, C]
    - [C, rest, -2.0, end]
  - - [A, run, 1.0, C]
    - [C, rest, -6.0, A]
    - [A, run, 1.0, C]
    - [C, rest, -6.0, A]
    - [A, run, 1.0, C]
    - [C, hop, -8.0, C]
    - [C, hop, -8.0, C]
    - [C, rest, -2.0, end]
  - - [A, run, 1.0, C]
    - [C, rest, -2.0, end]
  - - [B, dig, -3.0, C]
# From the reference; `grader generate` refreshes it until you edit it (15c11769)
expected:
  updated: [0.3, -0.9, -0.6, 0.402, -3.138, -4.7046, -5.80122, -1.02, 0.3978, -2.442396, 0.13882872, -3.4846880304,
    -0.230063741472, -7.08809784547, -7.9889123373, -3.03928162128, -0.408115310861, -2.7274971349, -1.39094948428]
