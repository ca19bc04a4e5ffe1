# Made by `grader generate`, which will leave it alone once you edit it (a2d2ab3b)
about: A field may be exactly 0.
corner: true
sweep: |
  eNq1lM0KwyAQhO99DM8u6LWvInsoTUilJRRi6aHk3Zv4TzQn10v+kPnWmTHqxwZ9N+yq2FPPA+NsGY156XnaHvX8/hjG05Lv
  qKeHWRhXSiBua83NjNubRFxx5SRa0CrGBXJ7zQfkzaoSd5nDqL1k202AXRgkuQ1VXQojnBX7XThLitEpGJBDoBclQMClC7WA
  SXcTUikDJypTyv2UBSTmWURkZaXwtSgis1igIkMV7T9aemFvDzQUbCjgvTZuJfnxe61blO3KBpAZNB5UOA2+fQAH8n9in3Lo
  WnRDpmqmVUX9aQYSYbvhdIcxghFZRGlh5XD43sSW4OUP3AFUUQ==
