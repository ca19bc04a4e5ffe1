about: The drill's hum is a percept, and so is its silence, whose name is empty.
kind: operate
corner: true
input:
  pomdp:
    states: [rock]
    percepts: [hum, '']
    discount: 0.5
    actions:
      dig: {transition: [[1]], sensor: [[0, 1]], reward: [1]}
      wait: {transition: [[1]], sensor: [[1, 0]], reward: [0]}
  belief: [1]
  depth: 1
world: {turns: 3, seed: 0}
# From the reference; `grader generate` refreshes it until you edit it (4b6561d8)
expected:
  turns:
    ? ''
    : belief: [1.0]
      values: {dig: 1.0, wait: 0.0}
      percepts: {dig: ''}
    dig:
      belief: [1.0]
      values: {dig: 1.0, wait: 0.0}
      percepts: {dig: ''}
    dig dig:
      belief: [1.0]
      values: {dig: 1.0, wait: 0.0}
      percepts: {}
