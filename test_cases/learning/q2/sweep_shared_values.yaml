# Made by `grader generate`, which will leave it alone once you edit it (b0328b77)
about: Examples share an x or a y.
corner: true
sweep: |
  eNq1k00OwiAQRvceY9azANqVVyGkUUFLWttG28TE9O5C/9HaqNQNLCDvgzcz/A5SH0rYckh0JgHhmKfyanadFVUJOJ6r2+5c
  pMqccU6RCuQESbMyIRASwEDUosZfiZZFDaslImcDN/TgkqeXWi516IEXnThEHMz0dDZPTyLL/+zxo2yDzJQ+xfu8utgLbA3v
  rfE2aGqJdNGLNYhNRm7pyymsI0/65eUjsUpl1LDoWs6cUs+ZC32S6Nviz1XKy9903sbYZYtshcS+O8ikI8hfc12R9IvcZgrE
  5gETZHqY
