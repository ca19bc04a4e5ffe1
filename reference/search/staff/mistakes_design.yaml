# q7 to q9.
- name: start_is_not_visited
  question: q7
  near_miss: true
  hint: The forager may start on a landmark.
  replace: " - {landmarks.get(maze.start)}"
  with: ""
- name: state_holds_a_set
  question: q7
  hint: A state goes into sets, so it cannot hold anything that can be changed.
  replace: frozenset(landmarks.values())
  with: set(landmarks.values())
- name: ticks_off_a_step_late
  question: q7
  hint: A landmark counts from the moment the forager arrives on it.
  replace: self.landmarks.get(cell)
  with: self.landmarks.get(here)
- name: progress_kept_in_the_problem
  question: q7
  hint: A search tries many walks on one problem, so what a walk has visited belongs in its state, not in self.
- name: state_holds_the_order
  question: q7
  hint: Does the order in which kinds were seen matter for the rest of the walk?
- name: state_holds_the_world
  question: q7
  hint: Your states differ in something that has no bearing on visiting landmarks.
  edits:
    - {replace: "get(maze.start)})", with: "get(maze.start)}, maze.food)"}
    - {replace: "_, unseen = state", with: "_, unseen, _ = state"}
    - {replace: "here, unseen = state", with: "here, unseen, food = state"}
    - {replace: "get(cell)})", with: "get(cell)}, food - {cell})"}
- name: counts_visits
  question: q7
  hint: A count cannot tell a second visit from a first. Which kinds have been seen?
- name: visits_every_landmark
  question: q7
  hint: You seem to ask for every landmark. One of each kind is enough.
- name: state_holds_the_cells
  question: q7
  hint: Once the forager has seen an oak, does it matter for the rest of the walk which oak that was?
- name: any_landmark_is_a_goal
  question: q7
  hint: One landmark is not enough. A goal has seen every kind.
  file: landmarks.py
  replace: return not unseen
  with: "return not unseen or state[0] in self.landmarks"
- name: forgets_what_was_seen
  question: q7
  hint: A successor seems to know only the landmark that it stands on. Carry over what its parent had seen.
  file: landmarks.py
  replace: "(cell, unseen - "
  with: "(cell, self.start[1] - "
- name: splits_a_kind_into_letters
  question: q7
  hint: Kinds never seem to get ticked off. A set made from a string holds its letters, and a cell is not a kind.
  file: landmarks.py
  replace: "{self.landmarks.get(cell)}"
  with: "set(self.landmarks.get(cell, ''))"
- name: swaps_direction_and_cell
  question: q7
  hint: Mind the order. A move is (direction, cell), and a successor is (state, direction, cost).
  file: landmarks.py
  replace: "for direction, cell in"
  with: "for cell, direction in"
- name: looks_up_every_cell
  question: q7
  hint: Most cells hold no landmark, so they are not in the dict.
  file: landmarks.py
  replace: self.landmarks.get(cell)
  with: "self.landmarks[cell]"
- name: kinds_kept_on_the_class
  question: q7
  near_miss: true
  hint: Your problems share something. What belongs to one maze goes on self, in __init__.
  file: landmarks.py
  edits:
    - {replace: self.landmarks = landmarks, with: self.landmarks.update(landmarks)}
    - {replace: "start: Hashable", with: "start: Hashable\n    landmarks = {}"}

- name: sums_the_distances
  question: q8
  hint: Separate trips to each piece count the same steps many times. The sum of lower bounds is no lower bound, but their maximum is.
  replace: min(distance[piece][here] for piece in food) + trees[food]
  with: sum(distance[piece][here] for piece in food)
- name: farthest_plus_tree
  question: q8
  hint: The parts of your estimate overlap. Add two bounds only if they count different steps.
  replace: min(distance[piece][here] for
  with: max(distance[piece][here] for
- name: nearest_plus_count
  question: q8
  hint: The step onto the first piece seems to be counted twice.
  replace: + trees[food]
  with: + len(food)
- name: greedy_tour
  question: q8
  hint: The length of some tour is an upper bound. A heuristic needs a lower one, so solve an easier problem exactly.
- name: forgets_the_goal
  question: q8
  hint: With no food left, there is nothing to take the minimum of.
  replace: "        if not food:\n            return 0\n"
  with: ""
- name: admissible_but_jumpy
  question: q8
  hint: Your estimate never overshoots, but it falls by more than 1 in a step, as happens when you switch between two heuristics. Take their maximum.
  replace: + trees[food]
  with: + (trees[food] if len(food) > 2 else 0)
- name: remembers_by_cell
  question: q8
  hint: You seem to reuse a value worked out for other food. Does the key of your cache hold all that the value depends on?
  edits:
    - {replace: "if food not in trees:", with: "if here not in trees:"}
    - {replace: "trees[food] = ", with: "trees[here] = "}
    - {replace: "+ trees[food]", with: "+ trees[here]"}
- name: tree_includes_the_forager
  question: q8
  hint: A tree that includes the forager can shrink by several steps when it takes one. Keep the forager out of the tree.
  file: food.py
  edits:
    - {replace: "min(distance[piece][here] for piece in food) + trees[food]", with: "spanning_tree(food | {here})"}
    - {replace: "for piece in maze.food}", with: "for piece in maze.cells}"}
- name: nearest_then_farthest
  question: q8
  hint: When another piece becomes the nearest, the rest of your estimate jumps. Take the minimum over whole estimates, not over their first part.
  file: food.py
  replace: "min(distance[piece][here] for piece in food) + trees[food]"
  with: "min((distance[a][here], distance[a][here] + max(distance[a][b] for b in food)) for a in food)[1]"
- name: farthest_plus_count
  question: q8
  hint: Pieces can be eaten on the way to the farthest, so those steps count twice. Take the maximum of two bounds, not their sum.
  file: food.py
  replace: "min(distance[piece][here] for piece in food) + trees[food]"
  with: "max(distance[piece][here] for piece in food) + len(food) - 1"
- name: sums_manhattan_distances
  question: q8
  hint: Separate trips to each piece count the same steps many times. The sum of lower bounds is no lower bound, but their maximum is.
  file: food.py
  replace: "min(distance[piece][here] for piece in food) + trees[food]"
  with: "sum(abs(x - here[0]) + abs(y - here[1]) for x, y in food)"
- name: counts_eaten_food
  question: q8
  hint: maze.food is where food lay at the start. Use the food that the state holds.
  file: food.py
  replace: "        if food not in trees:"
  with: "        food = maze.food\n        if food not in trees:"
- name: remembers_between_mazes
  question: q8
  near_miss: true
  hint: What you worked out for one maze is used in the next. Keep caches inside food_heuristic.
  file: food.py
  replace: "distances_from(maze, piece) for"
  with: "{**distances_from(maze, piece), **globals().setdefault(str(piece), distances_from(maze, piece))} for"
- name: remembers_trees_between_mazes
  question: q8
  near_miss: true
  hint: What you worked out for one maze is used in the next. Keep caches inside food_heuristic.
  replace: "trees: dict[frozenset[Cell], int] = {}"
  with: "trees = globals().setdefault('TREES', {})"

- name: ignores_rubble
  question: q9
  hint: You plan the same blocked way again. Use what bump has told you.
  replace: " and neighbour not in self.rubble"
  with: ""
- name: forgets_earlier_rubble
  question: q9
  hint: You avoid the latest rubble, but not what you met before it.
  replace: self.rubble.add(cell)
  with: self.rubble = {cell}
- name: nearest_as_the_crow_flies
  question: q9
  hint: You seem to pick a piece first and then find the way. Let the search find which is nearest.
  replace: "if cell in food:"
  with: "if cell == min(food, key=lambda f: abs(f[0] - here[0]) + abs(f[1] - here[1])):"
- name: seeks_eaten_food
  question: q9
  hint: maze.food is where food lay at the start. Use the food that plan is given.
  replace: "if cell in food:"
  with: "if cell in self.maze.food:"
- name: first_food_found
  question: q9
  hint: Your plans reach food, but not by the fewest steps. Which search promises that?
  file: explorer.py
  replace: frontier.popleft()
  with: frontier.pop()
- name: empty_plan_when_sealed_off
  question: q9
  near_miss: true
  hint: When no food can be reached, return None.
  replace: "        return None\n        # END"
  with: "        return []\n        # END"
- name: rubble_kept_on_the_class
  question: q9
  near_miss: true
  hint: A new explorer seems to know the last one's rubble. What belongs to one expedition goes on self, in __init__.
  file: explorer.py
  edits:
    - {replace: "self.rubble: set[Cell] = set()", with: pass}
    - {replace: "    def bump(", with: "    rubble = set()\n\n    def bump("}
- name: plans_from_the_start
  question: q9
  hint: Your later plans seem to begin where the maze starts. Begin where the forager stands.
  file: explorer.py
  replace: "        routes: dict"
  with: "        here = self.maze.start\n        routes: dict"
- name: walk_backwards
  question: q9
  hint: Following parents gives the directions from last to first.
  file: explorer.py
  replace: "return routes[cell]"
  with: "return routes[cell][::-1]"
- name: walk_of_cells
  question: q9
  hint: Your plan lists cells. It should list directions.
  file: explorer.py
  replace: "[*routes[cell], direction]"
  with: "[*routes[cell], neighbour]"
- name: remembers_between_plans
  question: q9
  hint: Cells seen for one plan seem to block the next. Only the rubble is worth remembering.
  file: explorer.py
  replace: "            if cell in food:"
  with: "            if cell in food:\n                self.rubble.update(routes.keys() - food)"
- name: aims_at_one_piece
  question: q9
  hint: You seem to pick a piece first and then find the way. Let the search find which is nearest.
  file: explorer.py
  replace: "if cell in food:"
  with: "if cell == next(iter(food)):"
