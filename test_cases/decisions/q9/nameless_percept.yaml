kind: operate
about: Only None ends the shift. An empty string is a percept like any other.
corner: true
input:
  pomdp:
    states: [rock]
    percepts: ['']
    discount: 0.5
    actions:
      dig: {transition: [[1]], sensor: [[1]], reward: [1]}
  belief: [1]
  depth: 1
world: {turns: 3, seed: 0}
# From the reference; `grader generate` refreshes it until you edit it (08c0c8e8)
expected:
  turns:
    ? ''
    : belief: [1.0]
      values: {dig: 1.0}
      percepts: {dig: ''}
    dig:
      belief: [1.0]
      values: {dig: 1.0}
      percepts: {dig: ''}
    dig dig:
      belief: [1.0]
      values: {dig: 1.0}
      percepts: {}
