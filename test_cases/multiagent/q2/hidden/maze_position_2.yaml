# Made by `grader generate`, which will leave it alone once you edit it (acc3fc13)
kind: maze_search
about: The same search, on a position of the maze game.
corner: true
input:
  layout: |
    %%%%%%%%%%%%%%%
    %.   .  G .  .%
    % %%%%% %%%%% %
    % %. o   . G% %
    % % %%%%%%% % %
    %    .   o    %
    % %%%%% %%%%% %
    %.   . P .   .%
    %%%%%%%%%%%%%%%
  opening: [north, west, west, north, south, west, south, south, west]
  depth: 4
# From the reference; `grader generate` refreshes it until you edit it (e1a79940)
expected:
  values: {north: 8, south: 13}
