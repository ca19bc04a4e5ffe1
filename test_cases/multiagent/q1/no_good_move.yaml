about: Every move loses, and your agent must still make one.
weight: 0
corner: true
input:
  layout: |
    %%%%%%%
    %.GPG.%
    %%%%%%%
  games: 1
world: {chasers: wanderer, seed: 1, max_moves: 1}
