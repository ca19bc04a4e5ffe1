# Made by `grader generate`, which will leave it alone once you edit it (bbe7d511)
about: 0 and the empty string, which Python takes for false, are names like any other.
corner: true
sweep: |
  eNq9k8tugzAQRff9jLueBeBddzGfYXlBwYqqIEAEtZWq/Hv9wA+iKDGtUrGxxx7POWMjvtG9twteBT7Hue9AMXBemnkBFYTj
  2PRnkGCSoLqjMmNRUKk/jB9qhiRRkgngrWlPblqZqRlWbqNfqYjZvAFSyos+8GtS7aKuSqtJF2GEqW8GXc2V0eetiRed+Rid
  RfQqRWeO1ZxE2oOleJlae9AHUODPRa8iepmi++6teMzxeLwMsd903Rpko5cRvUjR19559NvP4r7Usx8MakR4cKT4dg2xvXDb
  E1ATOcBbmCG26ybCEZuw9xEhJGbqpDb11iaw+vu4y2unPOSEHTw04V+uh6dCh61QguKN6sAfgHdd4rP/FNvg4LPVuX4rOf1/
  oPxHIfnyA0Ouv8Y=
