kind: exact_fit
about: Small inputs need a large weight. Even a tiny penalty of your own would shrink it.
corner: true
input: {inputs: [[0], [0.001], [0.002]], targets: [1, 4, 4], penalty: 0}
expected: {weights: [1.5, 1500]}
