- name: reflex_weak
  question: q1
  about: Heads for food, and minds a chaser only when it would step on it.
  share: 0.25
  replace: " - 1000 * threats"
  with: ""
- name: reflex_fair
  question: q1
  about: Fears every chaser a little, and one next door not enough.
  share: 0.5
  replace: return -100 * len(after.food) - to_food - 1000 * threats
  with: |-
    fear = sum(4 / manhattan(after.forager, chaser.cell) for chaser in after.chasers)
        return -4 * len(after.food) - 0.3 * to_food - fear
- name: reflex_by_rules
  question: q1
  about: Condition-action rules with random tie-breaking, and no call of result().
- name: reflex_reciprocal
  question: q1
  about: The score plus the reciprocal of the distance to food, and a penalty near a chaser.
  replace: return -100 * len(after.food) - to_food - 1000 * threats
  with: return after.score + 1 / to_food - 50 * threats

- name: textbook_pairs
  questions: [q2, q3, q4]
  about: Separate functions for each side, the last of tied actions, and pruning on strict inequality only.
- name: negamax_shuffled
  questions: [q2, q3]
  about: One sign-flipping function that shuffles the actions and returns the bound; minimax prunes too.
- name: no_recursion
  questions: [q2, q4]
  about: Lists the states level by level, then works backwards; returns lists.
- name: alpha_beta_reversed
  question: q3
  about: Builds every child at once, and tries them from last to first.
  edits:
    - in: max_value
      replace: |2
            for action in state.actions():
                child = state.result(action)
      with: |2
            for action, child in [(way, state.result(way)) for way in state.actions()][::-1]:
    - in: min_value
      replace: |2
            for action in state.actions():
                child = state.result(action)
      with: |2
            for action, child in [(way, state.result(way)) for way in state.actions()][::-1]:

- name: evaluation_weak
  question: q5
  about: Manhattan distances, so it gets stuck behind walls.
  share: 0.25
  replace: steps = steps_from(state.maze, state.forager)
  with: |-
    x, y = state.forager
        steps = {cell: abs(cell[0] - x) + abs(cell[1] - y) for cell in state.maze.cells}
- name: evaluation_fair
  question: q5
  about: Maze distances, but too little fear of a chaser next door, and no use for power.
  share: 0.5
  edits:
    - {replace: "value -= 150", with: "value -= 3"}
    - {replace: "value += 30 / (distance + 1)", with: "pass"}
- name: evaluation_by_flooding
  question: q5
  about: Floods outwards from the forager on every call, with no cache and reciprocal terms.
- name: evaluation_wary
  question: q5
  about: Keeps further from chasers, and never hunts them.
  edits:
    - {replace: "elif distance <= 1:", with: "elif distance <= 3:"}
    - {replace: "value -= 150", with: "value -= 150 / max(distance, 1) ** 3"}
    - {replace: "value += 30 / (distance + 1)", with: "pass"}

- name: deepening_weak
  question: q6
  file: deepening.py
  about: Deepens plain minimax.
  share: 0.25
  replace: "if alpha >= beta:"
  with: "if False:"
- name: deepening_fair
  question: q6
  about: Deepens alpha-beta, with the actions in their listed order.
  share: 0.5
  replace: "            remembered[child] = value\n"
  with: ""
- name: deepening_best_move_first
  question: q6
  about: Remembers only each state's best action, prunes on strict inequality, and stops once the game has ended everywhere.
- name: deepening_backwards
  question: q6
  about: Tries moves that it knows nothing about from last to first.
  replace: for action in state.actions()]
  with: for action in state.actions()[::-1]]

- name: from_the_handout
  questions: [q1, q2, q3, q4, q5, q6]
  about: Written from the handout alone, as a new student would.
- name: deepening_stops_when_settled
  question: q6
  about: Tries moves from last to first, and stops as soon as the states that pruning left are all ended games.
  edits:
    - {file: deepening.py, replace: "for action in state.actions()]", with: "for action in state.actions()[::-1]]"}
    - {replace: "    def in_order(", with: "    ended = []\n\n    def in_order("}
    - file: deepening.py
      replace: return evaluate(state), None
      with: "ended.append(state.is_over)\n            return evaluate(state), None"
    - replace: finished = (depth, *search(state, depth, -inf, inf))
      with: |-
        ended.clear()
                    finished = (depth, *search(state, depth, -inf, inf))
                    if all(ended):
                        break
