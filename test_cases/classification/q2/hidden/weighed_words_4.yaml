# Made by `grader generate`, which will leave it alone once you edit it (9d72f02e)
kind: word_posterior
about: A random model and letter.
corner: true
input:
  prior: [0.11, 0.08, 0.71, 0.1]
  likelihood:
    prize: [0.2, 0.02, 0.02, 0.18]
    jam: [0.18, 0.05, 0.05, 0.09]
    win: [0.02, 0.28, 0.28, 0.18]
    due: [0.18, 0.18, 0.18, 0.02]
    acorn: [0.09, 0.09, 0.09, 0.28]
    now: [0.28, 0.18, 0.2, 0.2]
    bill: [0.05, 0.2, 0.18, 0.05]
  letter: prize jam win due acorn now bill unheard
  repeat: 369
# From the reference; `grader generate` refreshes it until you edit it (b4649906)
expected:
  posterior: [0.11, 0.08, 0.71, 0.1]
