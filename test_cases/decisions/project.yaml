title: Decisions
files: [lotteries.py, consistency.py, dominance.py, attributes.py, networks.py, information.py, beliefs.py, lookahead.py]
provided: [mission.py]
worlds: [decision_network, pomdp, rover]
limits: {seconds: 3}
questions:
  q1:
    title: Lotteries and utility
    points: 2
    functions: [lotteries.expected_utility, lotteries.normalise, lotteries.assess]
  q2:
    title: Consistent preferences
    points: 3
    functions: [consistency.money_pump, consistency.implied_range]
    depends: [q1]
  q3:
    title: Dominance
    points: 3
    functions: [dominance.undominated, dominance.stochastically_dominates, dominance.influence]
  q4:
    title: Several attributes
    points: 3
    functions:
      - attributes.preferentially_independent
      - attributes.mutually_independent
      - attributes.additive
      - attributes.interaction
      - attributes.multiplicative
  q5:
    title: Decision networks
    points: 3
    functions: [networks.posterior, networks.action_utility, networks.best_action]
  q6:
    title: The value of information
    points: 3
    functions: [information.vpi, information.vpi_after]
    depends: [q5]
    defaults: {kind: vpi}
  q7:
    title: A rover that decides what to measure
    points: 3
    functions: [information.prospect]
    depends: [q5, q6]
    defaults: {kind: prospect}
  q8:
    title: Beliefs in a POMDP
    points: 2
    functions: [beliefs.expected_reward, beliefs.percept_chances, beliefs.update]
    defaults: {kind: update}
  q9:
    title: Looking ahead
    points: 3
    functions: [lookahead.action_values, lookahead.operate]
    depends: [q8]
    defaults: {kind: look_ahead}
