# Made by `grader generate`, which will leave it alone once you edit it (df79ba37)
about: A random maze after a cave-in.
corner: true
world:
  maze: |
    %%%%%%%%%%%%%%%
    % % %. #  #   %
    % % %#%%% % %.%
    %      .%  P% %
    % %%%%% % % % %
    % %.    %     %
    % %#% %%% % %.%
    %         %   %
    %%%%%%%%%%%%%%%
# From the reference; `grader generate` refreshes it until you edit it (05a2a2c6)
expected:
  steps: {11/5/...../----: 5, 13/6/....-/----: 4, 13/2/...-./----: 4, 13/2/...--/----: 13, 13/6/...--/----: 9,
    11/7/...--/---x: 10, 8/7/...--/--x-: 15, 8/7/...--/--xx: 15, 3/1/...--/x-x-: 6, 3/3/-..--/--x-: 6,
    3/1/...--/x-xx: 6, 3/3/-..--/--xx: 6, 3/3/-..--/x-x-: 6, 7/5/-.---/--x-: 4, 3/3/-..--/x-xx: 6, 7/5/-.---/--xx: 4,
    7/5/-.---/x-x-: 4, 5/5/-.---/-xx-: null, 7/5/-.---/x-xx: 4, 5/5/-.---/-xxx: null, 5/5/-.---/xxx-: null,
    5/5/-.---/xxxx: null}
