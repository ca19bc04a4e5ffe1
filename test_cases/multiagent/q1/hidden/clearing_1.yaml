# Made by `grader generate`, which will leave it alone once you edit it (77151b52)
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
world: {chasers: wanderer, seed: 6769396905546658534, max_moves: 80}
