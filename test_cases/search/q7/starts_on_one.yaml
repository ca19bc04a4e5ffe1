about: The forager starts on a landmark, whose kind counts as seen.
corner: true
input:
  maze: |
    %%%%%
    %P  %
    %%%%%
  landmarks: [[1, 1, oak], [3, 1, well]]
world:
  walks:
    - east east
