# Made by `grader generate`, which will leave it alone once you edit it (8c0ef5e2)
about: 100 games in the clearing, against wanderers.
input:
  layout: |
    %%%%%%%%%%%
    %G        %
    % . . . . %
    %         %
    % .  P  . %
    %         %
    % . . . . %
    %       G %
    %%%%%%%%%%%
  games: 100
world: {chasers: wanderer, seed: 9196873090761286459, max_moves: 80}
