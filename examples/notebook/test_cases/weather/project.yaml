title: A week of weather
files: [weather.ipynb]
questions:
  q1:
    title: Moving average
    points: 2
    functions: [weather.moving_average]
    defaults: {kind: call}
  q2:
    title: Warm spell
    points: 3
    functions: [weather.longest_spell]
    defaults: {kind: call}
