kind: walk
about: The start is not one of the steps.
corner: true
input:
  network:
    Chill:
      p: [0.3]
    Cough:
      parents: [Chill]
      p: [0.9, 0.1]
    Fever:
      parents: [Chill]
      p: [0.8, 0.2]
  evidence: {Cough: 'yes'}
  start: {Chill: 'no', Fever: 'no'}
  steps: 0
# From the reference; `grader generate` refreshes it until you edit it (52e22788)
expected:
  redraws:
    Chill:
      over: [Fever, Chill]
      numbers: [0.939130434783, 0.0608695652174, 0.490909090909, 0.509090909091]
    Fever:
      over: [Chill, Fever]
      numbers: [0.8, 0.2, 0.2, 0.8]
  posterior:
    over: [Chill]
    numbers: [0.794117647059, 0.205882352941]
