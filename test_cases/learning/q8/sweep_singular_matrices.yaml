# Made by `grader generate`, which will leave it alone once you edit it (80cb6613)
about: An eigenvalue may be exactly 0.
corner: true
sweep: |
  eNq9lEFqxDAMRfc9htcSWHGcuL1K8GJIPMW0CUMmAwNl7l7JTmiXbSnaWHIwPP8ffQ8fZsrjZl4G85aXyYCZ0zqmlZu8XG6b
  ga8Dr+tpNjAMIcb4AJPulzRuafp+5JrmPKVzXvKWDGzrLcUHn/0D5FkD0mhASMUvAopQVg2YBc80z6sOrWpTobWALdOw1cEF
  wE5wHdif4s6n9+s/yCOnoY9BDUuDoQEHDVfLe1KSaqtYy42toi20GqqFiG5HS0XH8lFHN7HDSMVy/tviORJXpaeBZfbV7R78
  4b/auDGeE0XCD4Iv2eIHhPMVtOQ7KHyp1X7hNzr8YjUG6Oq4ozwv0MumdKEOBn8CmQmnM4+uXIr8EULPWSh3IukoHFHpi3c6
  cyIo3HPCrZeolKBKaNz+vZ7iNfzaqPj0CbWs+dA=
