# Made by `grader generate`, which will leave it alone once you edit it (7ebf6e97)
about: 0 and the empty string, which Python takes for false, are names like any other.
corner: true
sweep: |
  eNq9lL9uwyAQh/c+xm++wYatm8ljWAyujaIoVhzZVlspyruXP8bAUBkqNcrig4P7vjuU9oHh0q94b/E1zeMACgvL2s0rqCKc
  p25cQC2XBDWclfluK6r1D5DU1mQCfHT91YXMhNPNBMyl+T1G3O59qhlSyqe+8Puu+lUlpftp0ZU54T52N10MsNft55764DE5
  D+QsJucO191FWoTHhFle+eS2Cm0CueQskNcx+dY9A8MdjGfLcioj9+0uIq8DeRWTb707ehG/ev0/OU4I7BCI6e0evABcckRp
  VhqER28CpBlmReBlbx+xzCmV2WEzUW07/Jk9S+xdeMVwROzTpD4pCblpiZQ2f4CF07GjKZ5OE+ukNn/p/qFz8f+V07I+8u0H
  VGq8Fg==
