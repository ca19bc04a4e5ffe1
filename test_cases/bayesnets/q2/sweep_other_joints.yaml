# Made by `grader generate`, which will leave it alone once you edit it (5b389914)
about: Each call starts afresh.
corner: true
sweep: |
  eNqtj8EKwjAMhu8+Rs5hTBEVb7rHKDloG1x1tqXrRBDf3ZQpbt4GEgjJT77Apx5grE6wVXCxzgBCOER2qZXJutAlwO/F2Vs3
  CvyNI6CCnVzvgRBcdz1yFFiVxXyFZVEuc9tIWy+Ingg+mhGTM74H1onN8LWuvdXcDiMhlCLKmAyyktC58C8SVW2bRojKd6d6
  oswPO0HqTfZiPZ7l+vgjSLMX43CCDQ==
