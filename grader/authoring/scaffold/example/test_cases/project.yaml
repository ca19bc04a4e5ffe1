title: Warm-up
files: [warmup.py]
questions:
  q1:
    title: Median
    points: 2
    functions: [warmup.median]
    defaults: {kind: call}
  q2:
    title: A running maximum
    points: 3
    functions: [warmup.Record]
    defaults: {kind: methods}
