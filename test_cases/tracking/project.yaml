title: Tracking
files: [chains.py, filtering.py, hunter.py, hindsight.py, particles.py, networks.py, joint.py]
provided: [play.py]
worlds: [maze, hunt, hunting, dbn]
imports: [numpy]
limits: {seconds: 3, question_seconds: 30}
questions:
  q1:
    title: Markov chains
    points: 2
    functions: [chains.predict, chains.stationary, chains.first_order]
  q2:
    title: Hearing a reading
    points: 2
    functions: [filtering.reading_likelihood, filtering.observe]
  q3:
    title: Time passes
    points: 3
    functions: [filtering.elapse, filtering.forward_matrix, filtering.forward]
    defaults: {kind: forward}
  q4:
    title: The hunter
    points: 3
    functions: [hunter.Hunter.__init__, hunter.Hunter.act]
    defaults: {kind: hunt}
    open_ended: true
    scoring: thresholds
    measure: share of chasers caught
    tiers:
      - {at_least: 0.42, share: 0.25}
      - {at_least: 0.63, share: 0.6}
      - {at_least: 0.85, share: 1}
      - {at_least: 0.88, share: 1, name: the Rabbit}
      - {at_least: 0.9, share: 1, name: the Badger}
      - {at_least: 0.92, share: 1, name: the Owl}
  q5:
    title: Smoothing
    points: 3
    functions: [hindsight.smooth]
    defaults: {kind: smooth}
  q6:
    title: The most likely path
    points: 3
    functions: [hindsight.most_likely_path]
    defaults: {kind: path}
  q7:
    title: A particle filter
    points: 3
    functions: [particles.move, particles.weigh, particles.resample, particles.step, particles.estimate]
  q8:
    title: Dynamic Bayes nets
    points: 3
    functions: [networks.unroll, networks.start_belief, networks.rollup]
  q9:
    title: A joint particle filter
    points: 3
    functions: [joint.scatter, joint.move, joint.weigh, joint.step]
