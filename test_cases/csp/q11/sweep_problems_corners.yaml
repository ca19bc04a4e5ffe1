# Made by `grader generate`, which will leave it alone once you edit it (d711a582)
about: Variables and values count from 0 here, and nothing is too small or too large.
corner: true
sweep: |
  eNq9V8tu4zAMvPcrDJ0FmJR66q8YPqSJAwRw413b7S6w6L8vRcqWpTixW0BFECeR/BhyhkOm+qdOl+OoXir1p+vbk9Jh4dS9
  HS7XYbEEukJtao38qaGmA6/Un1odu+sw9nTFSJdUlWp+vx9aRWdgzfvN31/NcWyiRwxd+3F4bRulx/69qT/pvC8BoscLHPcU
  bQlMrQkkyFNXQLXNQF/AQc6ICRgFYXApYnRwB8+5618vJ4cItcISCyxNYUqgt1H5MEJKoEPpMBjOItyhNEILJeZFODPrcZqN
  HLosK86bpjtezuemb66j4qgyZ3LBsmT0XgYXsDj9S/SKWM/NucMluQTPudnMKXNNr4IY90enUWSVYm6dznhdbtl44EFlsw8E
  +C5gAi+SCOpV+zCfD+3wPQNgycIS9q6CinGa9UWFOcFH1u7hAzuanXY2dG1F18IHaut++F5gc1YiRnhFCYZdbZenuWxbUboh
  jZOPkBcDH53SkVWPZV5fNjPyEINjZF/vMM6RddR5wy+u/EhHWYsgwj/p6X5fXhasERaQnQaZC/SMmFLinCJdyA4yu3yoiamr
  40ZNBH6s60vsloVJ6pkdigSWOhTkdygnCAitYM+QolYcCj0XiW1xoyh86RTZy8abVhhsHkaU6CZUCa435ZWW8lNTWujYOPds
  3J4uMC33gDqRmjQZz5S52TQszxLyxulnz+elc+MUra8z2PTvm0JCuqMSHcYifZa44kUrScoZqvUBTY0phI67reS24Ox6kChb
  Rui73WBexVNV1r48TQ/BcnCeQh+F6+Iq0mAVJKQZb6Hy74nNBtb6g01TIMPVV2y2fvoPQD2MyA==
