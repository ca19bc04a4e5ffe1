title: Search
files: [search.py, tradeoffs.py, landmarks.py, food.py, explorer.py]
provided: [frontiers.py, play.py, mazes]
worlds: [maze, problem, routes]
questions:
  q1:
    title: Depth-first search
    points: 3
    functions: [search.depth_first_search]
    defaults: {kind: depth_first}
  q2:
    title: Breadth-first search
    points: 3
    functions: [search.breadth_first_search]
    defaults: {kind: breadth_first}
  q3:
    title: Uniform-cost search
    points: 3
    functions: [search.uniform_cost_search]
    defaults: {kind: cheapest_plan}
  q4:
    title: A* search
    points: 3
    functions: [search.a_star_search]
    defaults: {kind: a_star}
  q5:
    title: Iterative deepening
    points: 2
    functions: [tradeoffs.iterative_deepening_search]
    defaults: {kind: deepening}
  q6:
    title: Greedy best-first search
    points: 1
    functions: [tradeoffs.greedy_search]
    defaults: {kind: greedy}
  q7:
    title: A state space for visiting landmarks
    points: 3
    functions:
      - landmarks.LandmarkProblem.__init__
      - landmarks.LandmarkProblem.is_goal
      - landmarks.LandmarkProblem.successors
    defaults: {kind: landmark_space}
  q8:
    title: A heuristic for eating all the food
    points: 4
    functions: [food.food_heuristic]
    defaults: {kind: food_heuristic}
    open_ended: true
    scoring: thresholds
    measure: estimate as a share of the true cost
    tiers:
      - {at_least: 0.1, share: 0.25}
      - {at_least: 0.4, share: 0.5}
      - {at_least: 0.6, share: 0.75}
      - {at_least: 0.75, share: 1}
      - {at_least: 0.82, share: 1, name: the Rabbit}
      - {at_least: 0.89, share: 1, name: the Badger}
  q9:
    title: A replanning explorer
    points: 3
    functions: [explorer.Explorer.__init__, explorer.Explorer.bump, explorer.Explorer.plan]
    defaults: {kind: expedition}
