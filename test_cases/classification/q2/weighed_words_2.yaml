# Made by `grader generate`, which will leave it alone once you edit it (7604c802)
kind: word_posterior
about: A random model and letter.
corner: true
input:
  prior: [0.45, 0.38, 0.16, 0.01]
  likelihood:
    due: [0.39, 0.02, 0.23, 0.39]
    jam: [0.23, 0.23, 0.08, 0.09]
    win: [0.04, 0.39, 0.39, 0.02]
    love: [0.15, 0.15, 0.04, 0.15]
    now: [0.08, 0.09, 0.15, 0.08]
    dear: [0.09, 0.08, 0.02, 0.23]
    rent: [0.02, 0.04, 0.09, 0.04]
  letter: due jam win love now dear rent unheard
  repeat: 345
# From the reference; `grader generate` refreshes it until you edit it (e3ba7c53)
expected:
  posterior: [0.45, 0.38, 0.16, 0.01]
