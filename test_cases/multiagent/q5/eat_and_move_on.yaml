about: Eating the near food leaves you far from the next, and is still the thing to do.
weight: 0
corner: true
input:
  layout: |
    %%%%%%%%%%%%%%
    %            %
    % P.        .%
    %            %
    %%%%%%%%%%%%%%
  games: 1
world: {chasers: wanderer, seed: 1, max_moves: 50, must: win}
