kind: gate
about: NAND of one input is NOT.
corner: true
input: {name: nand, n: 1}
