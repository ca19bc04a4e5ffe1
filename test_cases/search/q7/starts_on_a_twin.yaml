about: The forager starts on one of two oaks, so only the well is left to see.
corner: true
input:
  maze: |
    %%%%%%%
    %  P  %
    %%%%%%%
  landmarks: [[1, 1, oak], [3, 1, oak], [5, 1, well]]
world:
  walks:
    - east east
    - west east west west east east east east
