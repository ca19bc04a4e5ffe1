# Made by `grader generate`, which will leave it alone once you edit it (31038aaf)
kind: word_posterior
about: A random model and letter.
corner: true
input:
  prior: [0.13, 0.28, 0.59]
  likelihood:
    win: [0.07, 0.07, 0.07]
    dear: [0.04, 0.07, 0.26]
    now: [0.07, 0.01, 0.55]
    acorn: [0.55, 0.04, 0.01]
    due: [0.26, 0.55, 0.04]
    prize: [0.01, 0.26, 0.07]
  letter: win dear now acorn due prize unheard
  repeat: 229
# From the reference; `grader generate` refreshes it until you edit it (408c717a)
expected:
  posterior: [0.13, 0.28, 0.59]
