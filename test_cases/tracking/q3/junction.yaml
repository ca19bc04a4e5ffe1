kind: elapse
about: A chaser at a junction rests or takes one of three passages.
input:
  maze: |
    %%%%%
    %% %%
    %P  %
    %%%%%
  belief: [0, 1, 0, 0]
# From the reference; `grader generate` refreshes it until you edit it (7c989dec)
expected:
  values: [0.266666666667, 0.2, 0.266666666667, 0.266666666667]
  slips:
    backwards:
      row: 0
      values: [0.8, 0.2, 0.8, 0.8]
