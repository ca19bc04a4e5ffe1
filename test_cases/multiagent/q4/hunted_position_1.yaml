# Made by `grader generate`, which will leave it alone once you edit it (05b27795)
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
  opening: [west, south, north, west, west, west, north, west, west, south, south, south, north, west,
    west, north, west, west, south, south, west, north, south, west, north, east, west, south, east, west]
  depth: 3
  chasers: hunter
# From the reference; `grader generate` refreshes it until you edit it (aa4b5a55)
expected:
  values: {north: 5.125, south: 0.46875}
