kind: pick
about: Added up as floats, ten tenths come to less than 1.
corner: true
input:
  distribution: {day1: 0.1, day2: 0.1, day3: 0.1, day4: 0.1, day5: 0.1, day6: 0.1, day7: 0.1, day8: 0.1,
    day9: 0.1, day10: 0.1, never: 0}
