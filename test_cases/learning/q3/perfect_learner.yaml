kind: selection
about: Learner 1 has a loss of exactly 0, which nothing can beat.
corner: true
input: {examples: [[0, 0], [1, 0], [7, 5], [8, 5]], neighbours: [2, 1, 3], k: 4}
