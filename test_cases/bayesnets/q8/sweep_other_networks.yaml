# Made by `grader generate`, which will leave it alone once you edit it (eda558d9)
about: Each call starts afresh.
corner: true
sweep: |
  eNqLrlZKyUwuUbKKVsrOzEtR0lEqKMrMLwLSmXkFpSVKOgj5vNSS8vyibGQhR2ROgZJOtIGeaWxsbWytjlJyYk5OsZKOIYid
  WlGQmlySmoKsOjkjMS85FagiGiGWX5YKtBlkbKyOUl5pblJqUTHEUB2owWCzKXKyc0ZmTg5tnA0xGp/TY7kAdGV1EQ==
