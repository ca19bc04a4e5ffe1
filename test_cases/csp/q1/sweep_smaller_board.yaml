# Made by `grader generate`, which will leave it alone once you edit it (2ceb5f69)
about: Each call starts afresh.
corner: true
sweep: |
  eNqNVE1vgzAMve9n5JyDY2eX/RXEoSusQq2gW6lWaep/Xz5oIbbZEAg1cew+P7+X6sc03X40b5U5dn1jrPm8tm1/CT+6/nwd
  jZ0P9Ma+1ndr2tu53Y9ts4wdhiGsq+cGWBcesmghfb31IXUR9iGMU5jiqgxTyo95ORtkdgzH3LhCmQ2pfCwtimMI+/TN/10U
  n1CXW6ihfCAUBWIJWEG03C4Q1Na87wpOP3anU9cfSlq9RgZxYKLpjBP5KeLMeY4xc00SdgEid4GSR9THCn+PFf8fK+QOA2tf
  3UWwBFJwSWh8Tsop5G0kEfH+vUYJSplRyRLoGmKJS+v4jDH2OXxzhwllAx9MVihTHXH4TibmCbEmkTdJsnweEUgqUL8AvH4B
  cI+G7Dq89+WpTVeW335l4aQv4oZit5lECpyrdGqjpUnn3nE3Ebe0k9Ne8ZwC2c2NrpqIOQZyklQOSpmQ1IRCKerKJlkAJfFO
  1iRuOafJmLTG5vm6p9Tql1/4M/XF
