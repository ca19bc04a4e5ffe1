# Made by `grader generate`, which will leave it alone once you edit it (5c64fa80)
about: A reading may be 0, and a variable may have no parents.
corner: true
sweep: |
  eNq1VVtu20AM/O8x9O0GJJf76lUMIVDtRSLUlQxJSQsUvXuXXMmxY7uJ+4ABe7GmhjMkh1r/qLbtZqo+rasvbbetVtXQ73ZP
  +3xou/3TVK1eAsapGfLF+uWma76mHLlvNuVnSN005oh6VU3N512+XMOdcSu4c1zXP1dnTz6mZtt2DycPr2c8qI9gMk7MMFgL
  IlE++lBnSAkZmm5sp7bvbufmOSOReze3k4edCDNcWIypG/thvEQhbR77VwoP2JAFXdSb8a0IFoLGqWyUfF60I+VYCVEG8gWs
  IZaWCwm5KGvcZBbX6ZzWnA54TJrAB0kWlNlc//TcblMnCo6kF81wSAc5NLOp0vd92kxpezxXz83uKY2zaEOiGBbJrLk4xkUx
  WfQRUGpjLQbrucwEUDAQjTJzAdiAr0XMuGv343G2POVpn/JXdzLcQ/9N+R7ICI43pICRnNadomc9GCZLQRW1D10/pPH+pQyv
  QPEElEPQmbPaTfT6A/lSwfou3ZdJegOGHAak4KU4PmDwaAQnYgzBzDVA9NIh/az+hc+/9v32uh1E1mUnnXlwPUOdjZtOON9s
  8jNii6c+ynDMf+fzK4OxpLChzI+kjjxPmU5dLCOvA+ndFTu9W1skbXSxqTpqMdBtq2NBv743hC+HsgO0MW65ADfrw4ON52o7
  Wi7MDXvjN13UTUSFgJgVSEn8l52BoJaK884wmsqFRSuwc+jk9QHl7EtfTfDM0erbySF5+tuFAZF1XYP2F1m9zXb2drbVLt2X
  8r3hbohEyEF7ku0NxdPGsvMF1II1QBj/ZAOhJ1uGES2U9Wp5Zp7XqXW3bSKIwVHBg7yOHduysKPjwjpSoGjxsIrqD78Ap5Vo
  Wg==
