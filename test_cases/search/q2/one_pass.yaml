about: "One pass is enough, however long: breadth-first search never starts over."
world:
  corridor: 60
# From the reference; `grader generate` refreshes it until you edit it (4cf8c7c0)
expected:
  steps: 60
  plan: ['on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on',
    'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on',
    'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on',
    'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on', 'on']
