about: The forager should jump into the river (-10).
input:
  wish: plunge
# From the reference; `grader generate` refreshes it until you edit it (48a04dba)
expected:
  routes:
  - {outcome: dare, moves: eeeeee, settings: 35d6a3 4e432f 614978 78ceb9 9b302a a5b89f c1f2c7 c2194d c437c0
      d07ebf d2bce0 e2ae11 f0bf91 f6517f}
  - {outcome: detour, moves: nnneeeeeesss, settings: 1b4294 26f939 4622dd 515be5 56f8d5 6ff328 7f00e2
      800771 8a3df3 a54256 e02a90 f75d2a}
  - {outcome: linger, moves: '', settings: 678d9b a22137 a5cecb e21cc8}
  - {outcome: plunge, moves: eees, settings: 6053cf}
  - {outcome: plunge, moves: ees, settings: 0b9a57 22a450 287f4c 2c0482 2c4141 2ca25e 363cfc 4184ef 5c67d2
      7383d5 8113c5 958917 966eb5 9b7443 9d7b4c acebdf bda4ec cb1deb cd7f52}
  - {outcome: snack, moves: ssee, settings: 05d506 0e1d59 0ed61a 106881 1318dc 18ab21 1eebe7 2745a3 28f0b4
      2cd52e 3d1ec2 4364d4 44090d 449c7c 44c4a3 484622 51b563 54d343 555655 57720f 607cd0 6147e1 6af4cd
      6e55bd 6edf8b 731be9 74b188 87227d 880671 88fdf1 89dae7 8e5411 90e407 92c6e8 950a84 9a6b89 a5362e
      a67cfd a7a832 aac9e4 b07d5b b0d43f b5a35a b81223 b88a28 b8a1a1 c7e3f5 c82739 cd7731 d1afc1 d40bb9
      d667fe d67dd0 da9b75 dd06f2 e1c271 e6ffb6 e9c119 eae043 ebf5a7 ef3dc8 f12302 f364e5 f9abb8 ffebcc}
  - {outcome: undecided, moves: '', settings: 195689 239ae4 4a52fd 64daf3 e5e0f6}
