about: Rubble seals off the last piece, so the last plan is None.
corner: true
world:
  maze: |
    %%%%%%%%
    %.P  #.%
    %%%%%%%%
expected:
  steps: {2/1/../-: 1, 1/1/-./-: 5, 4/1/-./x: null}
