kind: hunt
about: As in `corridor`, but another hunter has been in another maze before. It must leave no trace.
corner: true
input:
  maze: |
    %%%%%%%%%
    %  P    %
    %%%%%%%%%
  earlier_maze: |
    %%%%%%%%%
    %       %
    % %%%%% %
    %  P%   %
    %%%%%%%%%
world:
  turns: 32
  chasers:
  - {path: g, beliefs: g}
  must_catch: true
weight: 0
