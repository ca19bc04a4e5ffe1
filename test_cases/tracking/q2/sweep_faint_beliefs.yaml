# Made by `grader generate`, which will leave it alone once you edit it (52af84b6)
about: One chance is tiny, and tiny is not zero.
corner: true
sweep: |
  eNrNkUFugzAQRfc9xqwn1tjUIHoVZEUJTBsrCCNMSKQqd69JQKabLkoWfCSEwH6e/yi+obJlDx8FnG1TAYI7eu4GDk+2aS89
  YFxx5NryJ2AhBaHkXUIGobbn8PrkXNhckNBIQmlj7gh8a7nsuVoihkN9YT8hdEDIgPC1bf1ylf1qXMd+Px8Yv3TuCkgYOSTS
  mCwcnizyGGOG8WArbkr+ExebmfvzwjWGFK1XpGibjsZu6ySRyEP0WJL0/z09Mdl7uCWZRiU0EaVKk9TpRN6Qvd+lXyHwkfGP
  UL5WYj7NJmiKCmNK2qLBZevZonn7ASKicqA=
