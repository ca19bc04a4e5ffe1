kind: parity
about: One switch.
corner: true
input: {n: 1}
