# Made by `grader generate`, which will leave it alone once you edit it (456a9e82)
kind: elapse
input:
  maze: |
    %%%%%%%
    %     %
    % % % %
    %    P%
    %%%%%%%
  belief: [0.0, 0.16, 0.28, 0.0, 0.14, 0.0, 0.0, 0.0, 0.0, 0.0, 0.14, 0.0, 0.28]
# From the reference; `grader generate` refreshes it until you edit it (3172c0c7)
expected:
  values: [0.064, 0.144, 0.176, 0.0, 0.14, 0.0, 0.0, 0.056, 0.056, 0.112, 0.028, 0.168, 0.056]
  slips:
    backwards:
      row: 0
      values: [0.064, 0.144, 0.176, 0.0, 0.14, 0.0, 0.0, 0.0373333333333, 0.056, 0.112, 0.028, 0.168,
        0.056]
