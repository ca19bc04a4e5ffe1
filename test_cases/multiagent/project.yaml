title: Multi-agent search
files: [reflex.py, adversarial.py, evaluation.py, deepening.py]
provided: [play.py, mazes.py]
worlds: [maze, game, chasers, referee, game_tree, budget]
questions:
  q1:
    title: A reflex agent
    points: 4
    functions: [reflex.choose_action]
    defaults: {kind: reflex_games}
    open_ended: true
    limits: {seconds: 10, question_seconds: 40}
    scoring: thresholds
    measure: share of games won
    tiers:
      - {at_least: 0.3, share: 0.25}
      - {at_least: 0.63, share: 0.5}
      - {at_least: 0.88, share: 1}
      - {at_least: 0.95, share: 1, name: the Rabbit}
      - {at_least: 0.98, share: 1, name: the Badger}
  q2:
    title: Minimax
    points: 5
    functions: [adversarial.minimax]
    defaults: {kind: minimax_tree}
  q3:
    title: Alpha-beta pruning
    points: 5
    functions: [adversarial.alpha_beta]
    defaults: {kind: alpha_beta_tree}
  q4:
    title: Expectimax
    points: 4
    functions: [adversarial.expectimax]
    defaults: {kind: expectimax_tree}
  q5:
    title: An evaluation function
    points: 4
    functions: [evaluation.evaluate]
    defaults: {kind: evaluated_games}
    open_ended: true
    limits: {seconds: 15, question_seconds: 60}
    scoring: thresholds
    measure: mean score
    tiers:
      - {at_least: -30, share: 0.25}
      - {at_least: 50, share: 0.5}
      - {at_least: 125, share: 1}
      - {at_least: 140, share: 1, name: the Rabbit}
      - {at_least: 150, share: 1, name: the Badger}
      - {at_least: 158, share: 1, name: the Owl}
  q6:
    title: Deepening against the clock
    points: 4
    functions: [deepening.deepening_search]
    defaults: {kind: budgeted_search}
    scoring: thresholds
    measure: mean depth finished
    tiers:
      - {at_least: 2, share: 0.25}
      - {at_least: 2.6, share: 0.5}
      - {at_least: 3.6, share: 1}
