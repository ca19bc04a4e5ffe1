# Made by `grader generate`, which will leave it alone once you edit it (3ad5a45f)
about: Points may coincide, and every alpha may be 0 or c.
corner: true
sweep: |
  eNqtlttugzAMhu/3GLm2K6eiarVXQVwwQBoaa9FKpUpT332QADGQjEOQSiJO5cvv33bCX5HmSSXeQ/GVX1MBIn3ERT3l1/JR
  CTC3y1t+re4CwlCCjKAeqR0jEEX8kRXNTQmobotE1NMLRPYss6TKUv5XcVF+xs3TdCCQ+oiaT1bZT5KV9WebC6/69Q10qMGw
  40M5AlSXFGCwADCABrKeh4B0OG4FJCUfagx1xvmQKzgPGCg4gmCsIPpJiDrEhtQnyMcTtAONVdzM2COinLFh82kfSA8hqfWg
  NIYkK2lvyXk5pbajOuRUUE9bdpAt8cSb60IvTX7bWE+eOa4xzTjOcyPrQg9QbwH9xl4+6EsSL5xoTfwVxYnl/tS16G1bYhqP
  80vDbssxcujrR4wsxwZCT1zco68pYRfQeXcBsns58BO7K7mmLaDd1Wh+26WX6kzuGQHeb6fLcfQQLw+Zgj1ZBx3OjtrCnlrW
  AVE6PcS4wdVJXAsqsviuayCI79v9v3K4HHnSbKxtkRVwcJfqWXDqwJ2mWQ4+dH6/fbP7xc7emXsBe2PzDh596blDuF+sXd7l
  mHHfmRX/fNpLfVZo+qpjr/ZLDN+l41wE+Ap2S9Y2BsR7AFrW0u5ibE6iYRaszATaJxMGsSCzFbdtbwZtwO6pNYGxOCt6+wO9
  0Q9+
