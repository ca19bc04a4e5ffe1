# Made by `grader generate`, which will leave it alone once you edit it (072d57d5)
about: A state may be 0 or "", and a reward or a setting may be 0.
corner: true
sweep: |
  eNqtV02voyAU3c/PYI0G+dDnbPkZxkVTzXsmE2umNplkMv/9cUEFi1aws2hDjnDl3HvuAau/qOmuI/pZoa4fHiPCFrhcx+7W
  312IIFyh3+19RDVGMG66T4TR120AoO0bhdX1P6zw+/X26FU8kjKMLr+GrwuMuZo1dPdb06q4VVWhaTVOMpgHEeoaG1zHTmia
  zbiO3P4Z2uvYNu62HkNz0VCVkFRQrP4/uJqt5sfxs/SeSRQLiWyDgl6jZqlnKhEORGOgEILwDjW9wCzNsxLzNGeMvUVVbeLR
  Q/lMcc1Ywji0rF5GyBRUbZL5XBm8KogsLGcpLU/zgz0seo3nMdMgVoPYgek2nBnSEdVUS8rTRdTto5sluoYvmW+2JVmRDCyj
  DqJ+ZxiuHGengoVjMFRsitH0p8fEdt/WAxJhPCQlGLxHgKJKVog3e9IY61TJAN58T7v7vuq0poGihGtstig413bLSsL/jw1J
  e67MdQ8RQUAbJ8y3XmbTE6JkiMDOKdltR2dIZrr71MRrp9W50rWTmptcmnfF1+vnAL4wW0dJ3m7fxaKk78yejR0Kft+wmGfK
  RtwccBlRZljxbp1d+uGXJM/C5J4d2wfE92nzgE7CCLw95QJi8ULAuyjNqHjvXFq18LMCjg+mjWSsma0pm1ITP0nmGA91N0U9
  03nIwM7JaeGvNC2PG/2loS8lnY9e7GBsjTl5sJ6gQRJ1ndY2nymXL3KdDgrp4Ke7YuO+aVN0eFETL4/5pcrPupCL1z95pJlN
  dlQUeTCo7RX67KdaOILk+irwca5/pO8b7s3ON9UAQYnd7xbzjeUkxqBk++aQHcJhHUZsh+XwV053pvrHNxKKPLk=
