# Made by `grader generate`, which will leave it alone once you edit it (7b59a27c)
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
  opening: [east, west, west, east, south, west, east, south, west, east, east, west, west, east, west,
    west, east, west, west, east, west, west, south, west, west, south, south, east, west, south, west,
    west, east, west, west, east]
  depth: 3
# From the reference; `grader generate` refreshes it until you edit it (33bd38f4)
expected:
  values: {east: 2, west: 6}
