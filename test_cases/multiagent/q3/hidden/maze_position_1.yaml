# Made by `grader generate`, which will leave it alone once you edit it (3b01d996)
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
  opening: [north, west, west, north, south, west, south, south, west, south, west, west, north, west,
    west, south, west, west, north, west, west, south, south, west, west, south, south, east, east, south,
    west, east, east]
  depth: 2
# From the reference; `grader generate` refreshes it until you edit it (43126d67)
expected:
  values: {east: -6, west: 1}
