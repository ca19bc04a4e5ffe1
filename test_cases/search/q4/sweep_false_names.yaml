# Made by `grader generate`, which will leave it alone once you edit it (28ba2e9f)
about: 0 and the empty string, which Python takes for false, are names like any other.
corner: true
sweep: |
  eNq9kz1uhDAQRvsc46tdgN2lWziG5YKAtYqCYAUoiRTt3WOP13/FLjhRIhrG9njemwH5heG13/As8TEv4wAWF9atWzawiuE8
  d+MKJoVi0MNZ23dZsdo8gGKyZjbAS9e/uZDbcJ5swN0xv8eZoL13vUApdTUXfl50v+msdD+vprJguIzdZIoBdF3Iu5rEfXIR
  yXlKLhyu46sckOfbtyokJ+xSch7J65Tcd4/IhQPyfN6K6tz3KiSn6yjvGHkdyauUPOveva/igdVURH6DvuUdI0eLyI4GKT3t
  wSPCHU4o7coJqaANkZ+xKw3KbeIUSmxSmTaXCbCHQKkZPiOcaUIP/uVXpnrB55T7JCyOtw0CgTcMMAzowRD//C+hFged3OYn
  3d9x/p2PevoGeqK8Fg==
