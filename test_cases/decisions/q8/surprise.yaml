about: A very unlikely percept is still possible.
corner: true
input:
  pomdp:
    states: [sharp, blunt]
    percepts: [smooth, rough]
    discount: 0.9
    actions:
      inspect:
        transition:
        - [1, 0]
        - [0, 1]
        sensor:
        - [1, 0]
        - [0.5, 0.5]
        reward: [-1, -1]
  belief: [0.99999999999, 1.0e-11]
  action: inspect
  percept: rough
# From the reference; `grader generate` refreshes it until you edit it (5696f21d)
expected:
  reward: -1.0
  percepts: {smooth: 0.999999999995, rough: 5.0e-12}
  belief: {sharp: 0.0, blunt: 1.0}
