# Made by `grader generate`, which will leave it alone once you edit it (ea86f17d)
about: A state may be 0 or "", and a reward or a setting may be 0.
corner: true
sweep: |
  eNq1VtuOmzAUfO9n+Nmg4xsmfeUzEKpQ8HZRU4KSUK202n+vLxBupqnDrvIQNLEOc86cGSd/R1V9vKHvOaqbtrshPAKqra/n
  Sl0RzvMcAcLo0jUIs5hhpJoKFYX+AWn49dwiHNGYYJRptMC6xPV47hpdDmJWfOjzb6063lQ1rf+nPHWm+ohAX91VKz7MB4cz
  dFRGijBwJKY4rCnKIIoRxHzF7VetX4fRTf1uz5fy9KOqX17URTVHpdEHxA1vddUHImaII016gnGHLTkLjMpT+1ra5y3+XVuV
  FsojEgthXkAJFUXYYLM7GWoGmFmCI+jGDRY1o67qnxq0s17RDhs0ca/THT63DI4e9KrjGUrmqCUNfSO7SFs5wgfspjaYCK/A
  +TpPd2MP4WyUz1b7mr2G+YI4k/YLgj3nFu1MNp0/3nSIgVsVqD4PCS++oiO6EYLEZxDqdzCb9EXF/zQmpDAzgoSab8HoIUll
  qJsHrosW7sLAVKrx5KCURSZ3wPNpbwqndvP0gFga7Jr70JlvvRZOmsg262TLQiF3gq3CJU+ETSuze9I5isb8cNgRXdQbXV7U
  2y/sbc2GL+Ah2Jj81IBY9uTNuO1fNqULNFbknKXNC9Za+uEghEyfuykfBfkI2gWEebhno+mI32Jh4e67jT7nvwpZewlWqei8
  OP9bM6a/P0HC1WNGNP1F0l5GJm0ymmcCjMtEJGst94whm+eHVz+20vpf2O4x6LbdGKjsLwgmiGSc2UsjTQRJIRUH1l8Yxbe/
  MBt0ow==
