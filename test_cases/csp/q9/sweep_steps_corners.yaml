# Made by `grader generate`, which will leave it alone once you edit it (b529e1bd)
about: Variables and values count from 0 here, and nothing is too small or too large.
corner: true
sweep: |
  eNq1Vm2PmzAM/r5fUeVzJGLT3kn7KwhNXElP0VpgwGmTpvvvcwxt45RSurE7CYn4pY6fx4/JfqvS7Xv1NVPfXVUqrVrbFK79
  1vW2oTdXNR+90levouvce3WyVXgKGukftNEm/8w/tfpZt8cyDCvrU+GqTsRkSO4Ul/lAzOmRmdxH7+uq61vy7ykgI7OyPz6K
  oxrcslSrQ92+uZIPtDIJbEyCSpq8YUOHuVbFqa7elQbjk9tfjd33VlTX2Ko49s6G9WFY6pZ+KaWUr5TBXA1Gb4f7vtmuF7F0
  k/N92GOVNhu+r280LG4zF+GbTGE5RdIBTDbZXP/SS8PBIyRsEDZfGRWZqetH23W+/eavWy86nAbZXygLhm0WRqo2doYwE4or
  3jhP4HjbvJXx9GgSIETrJ/AEHQ2OH6VHmOIVN4IQY9zS0EzAYnIDLYWV7nCwLV8C1sGXqCyKxAglidpOQho534MQLh1aDzoP
  m+FRXA4d88iPHyuDPnNqCXTLxpFeIMENJqjuu3n2eHjJDSZYEEDMSvHv6ilRYiUNIY0GcRcrrOQDzgZvY35Emael+rx61mcJ
  j/aTLDGXsQ50BxdIdggwTzDQXiQuJHPDzqSh5bmBSbeIDfOCgOsIQswW+S4xfY0XgnSWyV7m1GN7Vz1GrcX/piLmWRUZF8Cg
  IkNZj5c6ToA+wQ2UH1fsOBDJ8BPGJz6kFgxfZ+RKYuOfyEnMJdUgQixDq3ykiU3haxfXut0kd2VmF62h2bWzY1Wel5YRJRjJ
  k3/5A6GrJ/A=
