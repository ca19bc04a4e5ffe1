title: Reinforcement learning
files: [planning.py, policies.py, wishes.py, model.py, passive.py, qlearning.py, exploration.py,
        approximate.py, features.py]
provided: [experiments.py]
worlds: [maze, mdp, gridworld, game, chasers, referee, training]
imports: [numpy]
questions:
  q1:
    title: Value iteration
    points: 3
    functions: [planning.value_iteration, planning.converged_values]
    defaults: {kind: value_iteration}
  q2:
    title: Q-values and policies
    points: 3
    functions: [planning.q_value, planning.greedy_policy, planning.q_value_iteration]
    defaults: {kind: look_ahead}
  q3:
    title: Policy iteration
    points: 3
    functions: [policies.evaluate_policy, policies.solve_policy, policies.policy_iteration]
    depends: [q2]
    defaults: {kind: policy_sweeps}
  q4:
    title: Five wishes
    points: 2
    functions: [wishes.snack, wishes.dare, wishes.detour, wishes.linger, wishes.plunge]
    scoring: weighted
    fixed_answer: true
    open_ended: true
    defaults:
      kind: wish
      world:
        grid: |
          _  _   _   _   _  _  _
          _  #   #   #   #  #  _
          _  # -10 -10 -10  #  _
          S  _   _   _   _  _ 10
          _  # -10 -10 -10  #  #
          _  _   2   #   #  #  #
        menu:
          discount: [0.1, 0.3, 0.6, 0.9, 0.99]
          noise: [0, 0.1, 0.2, 0.4]
          living_reward: [-20, -3, -1, -0.5, 0, 1]
  q5:
    title: Model-based learning
    points: 2
    functions: [model.estimate_model, model.learned_policy]
    depends: [q1, q2]
    defaults: {kind: estimated_model}
  q6:
    title: Direct evaluation and temporal differences
    points: 2
    functions: [passive.direct_evaluation, passive.td_learning]
    defaults: {kind: direct_evaluation}
  q7:
    title: Q-learning
    points: 3
    functions: [qlearning.QLearner.q_value, qlearning.QLearner.value,
                qlearning.QLearner.best_action, qlearning.QLearner.update]
    defaults: {kind: q_learning}
  q8:
    title: Epsilon-greedy
    points: 1
    functions: [qlearning.epsilon_greedy]
    defaults: {kind: epsilon_greedy}
  q9:
    title: Exploration functions and regret
    points: 2
    functions: [exploration.exploration_value, exploration.Explorer.choose,
                exploration.Explorer.update, exploration.regret]
    defaults: {kind: exploring}
  q10:
    title: Approximate Q-learning in the maze
    points: 4
    functions: [approximate.ApproximateQLearner.q_value, approximate.ApproximateQLearner.best_action,
                approximate.ApproximateQLearner.update, features.maze_features]
    open_ended: true
    limits: {seconds: 10, question_seconds: 45}
    scoring: thresholds
    measure: share of games won
    tiers:
      - {at_least: 0, share: 0.375}
      - {at_least: 0.07, share: 0.5}
      - {at_least: 0.38, share: 0.75}
      - {at_least: 0.7, share: 1}
      - {at_least: 0.8, share: 1, name: the Rabbit}
      - {at_least: 0.84, share: 1, name: the Badger}
      - {at_least: 0.9, share: 1, name: the Owl}
    defaults: {kind: weights}
