about: A very unlikely percept costs billions. Leave out only those whose probability is exactly 0.
corner: true
input:
  pomdp:
    states: [sharp, blunt]
    percepts: [smooth, rough]
    discount: 0.9
    actions:
      drill:
        transition:
        - [0.9999999999999, 1.0e-13]
        - [0, 1]
        sensor:
        - [1, 0]
        - [0, 1]
        reward: [1, -5000000000]
  belief: [1, 0]
  depth: 2
# From the reference; `grader generate` refreshes it until you edit it (18d6c5ab)
expected:
  actions:
    drill:
      value: 1.89955
      reward: 1.0
      percepts:
        smooth: [1.0, 1.0]
        rough: [1.0e-13, -5000000000.0]
