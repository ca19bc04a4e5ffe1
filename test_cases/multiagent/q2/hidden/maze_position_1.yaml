# Made by `grader generate`, which will leave it alone once you edit it (65fe3ea9)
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
  opening: [north, west, west, south, south, west, north, south, west, north, east, west, west, east,
    west, west, east, west, west, east, west, east, south, west, east, south, south, west, west, south,
    east, west, east]
  depth: 2
# From the reference; `grader generate` refreshes it until you edit it (a631dffd)
expected:
  values: {east: -5, west: -204}
