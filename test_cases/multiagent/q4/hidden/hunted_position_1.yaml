# Made by `grader generate`, which will leave it alone once you edit it (57705722)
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
  opening: [north, west, west, north, south, west, east, south, west, east, east, west]
  depth: 2
  chasers: hunter
# From the reference; `grader generate` refreshes it until you edit it (eecf2047)
expected:
  values: {east: 5.0, west: 3.0}
