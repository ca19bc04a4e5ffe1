# Made by `grader generate`, which will leave it alone once you edit it (7ddc297e)
about: Two mazes have their food on the same cells.
corner: true
sweep: |
  eNqLrlZKyUwuUbKKVsrMKygtUdJBCOQmVqUq6SipgkBMnqpCgAKI0gNCIAURVIqt1VFKrShITS5JTUHWm5xfXFKspBNtFhtb
  C1RDpC1QayD2KOgpwCwixiYTsE2xXAB07T3O
