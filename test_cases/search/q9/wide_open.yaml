about: The food lies over 100 steps away, across more than 1,000 cells of open ground.
kind: nearest_food
corner: true
world:
  maze: |
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    %                                                                                         .%
    %                                                                                          %
    %                                                                                          %
    %                                                                                          %
    %                                                                                          %
    %                                                                                          %
    %                                                                                          %
    %                                                                                          %
    %                                                                                          %
    %                                                                                          %
    %                                                                                          %
    %                                                                                          %
    %                                                                                          %
    %                                                                                          %
    %P                                                                                         %
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
# From the reference; `grader generate` refreshes it until you edit it (02ee3567)
expected: {steps: 103}
