# Made by `grader generate`, which will leave it alone once you edit it (17c345b7)
about: Each call starts afresh.
corner: true
sweep: |
  eNqlUMsKAjEMvPsZOQfRgxdv4mcsPazbgKW1LWn3IbL/brXKFkVElx5CZzLJZKoLSNVE2FaglZWA0NdGp6KsbyPgRFuKvWNd
  Qrvy4wGr1XIjxChGBOqUJNtQ0XGDQ6w5voyAMwXIJPkAuL7rB09NJFn2Mkmu+/DRgeuIk4kECgTbng7EIZvCyZh3aQ0rxz8q
  k3ZOVPujMmZ+XI8xcyJ7c/I8PhP/RvdFnd7iCpMNxRo=
