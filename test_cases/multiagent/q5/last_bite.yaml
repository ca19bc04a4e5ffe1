about: There are no chasers, and one step wins the game.
weight: 0
corner: true
input:
  layout: |
    %%%%%%
    %  P.%
    %%%%%%
  games: 1
world: {chasers: wanderer, seed: 1, max_moves: 10, must: win}
