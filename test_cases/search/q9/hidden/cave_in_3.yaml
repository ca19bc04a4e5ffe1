# Made by `grader generate`, which will leave it alone once you edit it (c294849b)
about: A random maze after a cave-in.
corner: true
world:
  maze: |
    %%%%%%%%%%%%%
    %           %
    %.% % % % %#%
    %      P%# .%
    % % % % %%%.%
    %   %    #.#%
    %%%%%%%%%%%%%
# From the reference; `grader generate` refreshes it until you edit it (b8267ac3)
expected:
  steps: {7/3/..../----: 5, 8/1/..../x---: 10, 1/4/-.../x---: 13, 9/4/-.../xx--: 5, 11/5/-.../x--x: 6,
    11/5/-.../xx-x: null, 9/4/-.../xx-x: null}
