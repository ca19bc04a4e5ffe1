# Made by `grader generate`, which will leave it alone once you edit it (a2734a79)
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
  opening: [east, south, east, east, south, east, east, east, north, east, east, north, west, south, west,
    west, south, west, north, west, south, north, west, west, east, west, west, east, wait, south]
  depth: 4
  chasers: hunter
# From the reference; `grader generate` refreshes it until you edit it (ebf37aa7)
expected:
  values: {east: 45.0, west: 85.0}
