about: No move changes the score yet, so something else must lead you to the food.
weight: 0
corner: true
input:
  layout: |
    %%%%%%%%%%%%
    %P         %
    %          %
    %         .%
    %%%%%%%%%%%%
  games: 1
world: {chasers: wanderer, seed: 1, max_moves: 30, must: win}
