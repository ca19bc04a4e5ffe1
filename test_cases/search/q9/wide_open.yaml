about: The food lies across more than 1,000 cells of open ground.
kind: nearest_food
corner: true
world:
  maze: |
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    %                                                                     .%
    %                                                                      %
    %                                                                      %
    %                                                                      %
    %                                                                      %
    %                                                                      %
    %                                                                      %
    %                                                                      %
    %                                                                      %
    %                                                                      %
    %                                                                      %
    %                                                                      %
    %                                                                      %
    %                                                                      %
    %P                                                                     %
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
# From the reference; `grader generate` refreshes it until you edit it (57112749)
expected: {steps: 83}
