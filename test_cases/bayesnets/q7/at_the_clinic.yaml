kind: order
about: A patient with a fever and spots.
input:
  graph:
    Season: []
    PowerUp: []
    Route: [Season]
    MazePox: [Season]
    Afterglow: [PowerUp]
    Soaked: [Season, Route]
    AteToadstool: [Route]
    MetChaser: [Route]
    GlowingEyes: [Afterglow]
    Chill: [Soaked]
    Poisoning: [AteToadstool]
    Bitten: [MetChaser, PowerUp]
    Sprain: [MetChaser]
    Cough: [Chill, MazePox]
    Dizzy: [Poisoning, Afterglow, MazePox]
    Nausea: [Poisoning, Afterglow]
    Spots: [MazePox, Poisoning]
    BiteRot: [Bitten]
    Fever: [Chill, BiteRot, MazePox]
    Limp: [Sprain, BiteRot]
    Swab: [BiteRot]
    InBed: [Fever, Limp]
  query: [MazePox]
  observed: [Fever, Spots, Cough, Limp, Dizzy, Nausea, GlowingEyes]
  sizes: {Season: 3, Route: 3}
# From the reference; `grader generate` refreshes it until you edit it (644abc58)
expected:
  budget: 492
  links: {Season: MazePox Route Soaked, PowerUp: Afterglow Bitten MetChaser, Route: AteToadstool MetChaser
      Season Soaked, MazePox: Afterglow BiteRot Chill Poisoning Season, Afterglow: MazePox Poisoning PowerUp,
    Soaked: Chill Route Season, AteToadstool: Poisoning Route, MetChaser: Bitten PowerUp Route Sprain,
    Chill: BiteRot MazePox Soaked, Poisoning: Afterglow AteToadstool MazePox, Bitten: BiteRot MetChaser
      PowerUp, Sprain: BiteRot MetChaser, BiteRot: Bitten Chill MazePox Sprain Swab, Swab: BiteRot, InBed: ''}
