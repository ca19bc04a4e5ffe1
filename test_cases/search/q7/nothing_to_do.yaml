about: There are no landmarks, so the start is a goal.
corner: true
input:
  maze: |
    %%%%
    %P %
    %%%%
  landmarks: []
