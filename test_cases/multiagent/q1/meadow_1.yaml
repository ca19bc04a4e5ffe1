# Made by `grader generate`, which will leave it alone once you edit it (0ebb5c89)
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
world: {chasers: wanderer, seed: 8822634837509757606, max_moves: 80}
