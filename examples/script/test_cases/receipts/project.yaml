title: Receipts
files: [split.py, middle.py]
questions:
  q1:
    title: Split a bill
    points: 2
    functions: [split]
    defaults: {kind: script, world: {ignore_prompts: true}}
  q2:
    title: The middle price
    points: 3
    functions: [middle]
    forbid: [statistics, sorted, .sort]
    defaults: {kind: script, world: {tolerance: 0}}
