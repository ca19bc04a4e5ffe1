# Made by `grader generate`, which will leave it alone once you edit it (644119de)
sweep: |
  eNqtVb1ugzAQ3vsU1knebgF36lPc7jKgJAMKIVWaqlKrvHtxbLBNwDhHGWIFpLv7/s76F/bN7gpvGpru4+sK6F+c6p8DIEjz
  vHdSkjCHEPfDvuw/t3W3P9WX4yeg1gpLhHN9hKqqbtUN86sLQavVSywY1U1VV9v/Ltf/PrTtk+ObgtTXdQBGBP9L0MCTRUFJ
  nvgqhBqThbSERCHs6ubSPd9GRm2c9AnCmG1ElmNHzVEX5g+j2R2SNxelLKacNGjtxoRGo5lzbIARjQ4n0yDhQem0qqB9xHLJ
  ilkm7FDEKXC/QdDSw0x7P8BgLUqk/TVSoIgUiMdiMzIoEeV3iRjlRQjVKUJ1FHMJ+n3hN2FqlnI+djMa8YxKMwtt7VpZNuom
  jWTkWsrPrJo6ZqRly+7Nvm/Tlp34Z8t9MxhHyhX3ziXGzeL9q/ixHk/KucyLCT/zq/0xUtXLHzI1rIw=
