# Made by `grader generate`, which will leave it alone once you edit it (f07b912d)
about: 100 games in the meadow, against wanderers.
input:
  layout: |
    %%%%%%%%%%%
    %        G%
    % . . . . %
    %  .   .  %
    % . . . . %
    %P        %
    %%%%%%%%%%%
  games: 100
world: {chasers: wanderer, seed: 6100736923226147864, max_moves: 80}
