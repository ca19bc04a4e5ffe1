# Made by `grader generate`, which will leave it alone once you edit it (7012dc1d)
about: A random maze after a cave-in.
corner: true
world:
  maze: |
    %%%%%%%%%%%%%%%
    %   P   #     %
    % % %%%%% %%% %
    %         . % %
    %%%%% % % % % %
    % %   %.  #.% %
    % % % %#%%% % %
    %  #  % . #  .%
    %%%%%%%%%%%%%%%
# From the reference; `grader generate` refreshes it until you edit it (45d3c321)
expected:
  steps: {4/7/...../-----: 8, 7/7/...../--x--: 12, 7/3/-..../--x--: 3, 7/3/-..../-xx--: 4, 9/3/-..../-xx-x: 3,
    10/5/-.-../-xx-x: 3, 11/3/-.--./-xx-x: 4, 13/1/-.---/-xx-x: 5, 11/1/-.---/-xxxx: null}
