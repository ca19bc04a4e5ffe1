# Made by `grader generate`, which will leave it alone once you edit it (b3ee8cfd)
kind: maze_search
about: The same search, on a position of the maze game.
corner: true
input:
  layout: |
    %%%%%%%%%%%%%%%
    %.  . %G  .  .%
    % %%%   %%%%% %
    % %.  %   o   %
    %   %%%%% %%% %
    % %   o   %.  %
    % %%% %%%   % %
    %. P.   . %G .%
    %%%%%%%%%%%%%%%
  opening: [west, south, north, east, west, west, west, west, west, east, south, south, east, west, west,
    west, west, west]
  depth: 3
# From the reference; `grader generate` refreshes it until you edit it (d7792fdf)
expected:
  values: {east: 2, west: 7}
