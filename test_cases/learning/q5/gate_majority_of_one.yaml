kind: gate
about: One taster votes.
corner: true
input: {name: majority, n: 1}
