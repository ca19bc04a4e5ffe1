solution:
  explorer.py: |
    from collections import deque


    class Explorer:
        def __init__(self, maze):
            self.maze = maze
            self.rubble = []

        def bump(self, cell):
            self.rubble.append(cell)

        def plan(self, here, food):
            queue = deque()
            queue.append(here)
            paths = {}
            paths[here] = []
            while len(queue) > 0:
                cell = queue.popleft()
                if cell in food:
                    return paths[cell]
                moves = self.maze.moves(cell)
                for i in range(len(moves)):
                    next_cell = moves[i][1]
                    if next_cell not in paths and next_cell not in self.rubble:
                        paths[next_cell] = paths[cell] + [moves[i][0]]
                        queue.append(next_cell)
            return None
  food.py: |
    """A heuristic for eating all the food (q8)."""

    from collections.abc import Callable

    from worlds.maze import Cell, Maze
    from worlds.routes import FoodState


    def food_heuristic(maze: Maze) -> Callable[[FoodState], float]:
        """Return a consistent heuristic for `FoodProblem(maze)`: a function of a (cell, food) state.

        This is called once for each maze, so it is the place to work out what all states share.
        """
        # Your code goes here.
        raise NotImplementedError
  landmarks.py: |
    class LandmarkProblem:
        def __init__(self, maze, landmarks):
            self.maze = maze
            self.landmarks = landmarks
            self.kinds = []
            for cell in landmarks:
                if landmarks[cell] not in self.kinds:
                    self.kinds.append(landmarks[cell])
            flags = []
            for i in range(len(self.kinds)):
                flags.append(False)
            self.mark(flags, maze.start)
            self.start = (maze.start, tuple(flags))

        def mark(self, flags, cell):
            index = -1
            if cell in self.landmarks:
                index = self.kinds.index(self.landmarks[cell])
            if index != -1:
                flags[index] = True

        def is_goal(self, state):
            flags = state[1]
            all_seen = True
            for i in range(len(flags)):
                if not flags[i]:
                    all_seen = False
            return all_seen

        def successors(self, state):
            result = []
            moves = self.maze.moves(state[0])
            for i in range(len(moves)):
                flags = list(state[1])
                next_cell = moves[i][1]
                self.mark(flags, next_cell)
                result.append(((next_cell, tuple(flags)), moves[i][0], 1))
            return result
  search.py: |
    from collections import deque

    from frontiers import PriorityQueue


    class SearchNode:
        def __init__(self, state, parent, action, cost):
            self.state = state
            self.parent = parent
            self.action = action
            self.cost = cost

        def get_path(self):
            path = []
            node = self
            while node.parent is not None:
                path.append(node.action)
                node = node.parent
            path.reverse()
            return path


    def get_cost(node):
        return node.cost


    def depth_first_search(problem):
        stack = [SearchNode(problem.start, None, None, 0)]
        visited = set()
        while len(stack) > 0:
            node = stack.pop()
            if node.state in visited:
                continue
            visited.add(node.state)
            if problem.is_goal(node.state):
                return node.get_path()
            succ = problem.successors(node.state)
            for i in range(len(succ)):
                if succ[i][0] not in visited:
                    stack.append(SearchNode(succ[i][0], node, succ[i][1], 0))
        return None


    def breadth_first_search(problem):
        root = SearchNode(problem.start, None, None, 0)
        if problem.is_goal(root.state):
            return []
        queue = deque()
        queue.append(root)
        seen = set()
        seen.add(root.state)
        while len(queue) > 0:
            node = queue.popleft()
            succ = problem.successors(node.state)
            for i in range(len(succ)):
                child = SearchNode(succ[i][0], node, succ[i][1], 0)
                if child.state not in seen:
                    if problem.is_goal(child.state):
                        return child.get_path()
                    seen.add(child.state)
                    queue.append(child)
        return None


    def uniform_cost_search(problem):
        pq = PriorityQueue([], get_cost)
        pq.push(SearchNode(problem.start, None, None, 0))
        dist = {}
        dist[problem.start] = 0
        while len(pq) > 0:
            node = pq.pop()
            if node.cost > dist[node.state]:
                continue
            if problem.is_goal(node.state):
                return node.get_path()
            succ = problem.successors(node.state)
            for i in range(len(succ)):
                state = succ[i][0]
                new_cost = node.cost + succ[i][2]
                old_cost = float("inf")
                if state in dist:
                    old_cost = dist[state]
                if new_cost < old_cost:
                    dist[state] = new_cost
                    pq.push(SearchNode(state, node, succ[i][1], new_cost))
        return None


    class AStarComparator:
        def __init__(self, heuristic):
            self.heuristic = heuristic

        def priority(self, node):
            return node.cost + self.heuristic(node.state)


    def a_star_search(problem, heuristic):
        comparator = AStarComparator(heuristic)
        pq = PriorityQueue([], comparator.priority)
        pq.push(SearchNode(problem.start, None, None, 0))
        closed = {}
        while len(pq) > 0:
            node = pq.pop()
            if problem.is_goal(node.state):
                return node.get_path()
            skip = False
            if node.state in closed and closed[node.state] <= node.cost:
                skip = True
            if not skip:
                closed[node.state] = node.cost
                succ = problem.successors(node.state)
                for i in range(len(succ)):
                    g = node.cost + succ[i][2]
                    pq.push(SearchNode(succ[i][0], node, succ[i][1], g))
        return None
  tradeoffs.py: |
    from frontiers import PriorityQueue
    from search import SearchNode

    FOUND = 0
    CUTOFF = 1
    FAILURE = 2


    class LimitedSearch:
        def __init__(self, problem):
            self.problem = problem
            self.actions = []
            self.on_path = set()

        def run(self, state, remaining):
            if self.problem.is_goal(state):
                return FOUND
            if remaining == 0:
                return CUTOFF
            self.on_path.add(state)
            was_cut = False
            succ = self.problem.successors(state)
            for i in range(len(succ)):
                if succ[i][0] not in self.on_path:
                    self.actions.append(succ[i][1])
                    code = self.run(succ[i][0], remaining - 1)
                    if code == FOUND:
                        return FOUND
                    if code == CUTOFF:
                        was_cut = True
                    self.actions.pop()
            self.on_path.remove(state)
            if was_cut:
                return CUTOFF
            return FAILURE


    def iterative_deepening_search(problem):
        limit = 0
        while True:
            searcher = LimitedSearch(problem)
            code = searcher.run(problem.start, limit)
            if code == FOUND:
                return searcher.actions
            if code == FAILURE:
                return None
            limit += 1


    def greedy_search(problem, heuristic):
        def priority(node):
            return heuristic(node.state)

        pq = PriorityQueue([], priority)
        pq.push(SearchNode(problem.start, None, None, 0))
        seen = set()
        seen.add(problem.start)
        while len(pq) > 0:
            node = pq.pop()
            if problem.is_goal(node.state):
                return node.get_path()
            succ = problem.successors(node.state)
            for i in range(len(succ)):
                if succ[i][0] not in seen:
                    seen.add(succ[i][0])
                    pq.push(SearchNode(succ[i][0], node, succ[i][1], node.cost + succ[i][2]))
        return None
bugs:
- name: dfs_pops_front
  question: q1
  about: Takes from the front of the list; two_branches expands S, A, B.
  edits:
  - file: search.py
    in: depth_first_search
    replace: stack.pop()
    with: stack.pop(0)
  same_as:
  - dfs_takes_the_oldest
- name: dfs_never_marks
  question: q1
  about: Never adds to visited; loops on S<->A with no goal.
  edits:
  - file: search.py
    in: depth_first_search
    replace: '        visited.add(node.state)

      '
    with: ''
  same_as:
  - dfs_tree_search
- name: dfs_path_backwards
  question: q1
  about: Path not reversed; S->A->G gives [A->G, S->A].
  edits:
  - file: search.py
    in: SearchNode.get_path
    replace: '        path.reverse()

      '
    with: ''
  same_as:
  - dfs_plan_backwards
- name: dfs_empty_for_none
  question: q1
  about: Returns [] where no goal can be reached.
  near_miss: true
  edits:
  - file: search.py
    in: depth_first_search
    replace: return None
    with: return []
  same_as:
  - dfs_empty_plan_for_none
- name: bfs_pops_back
  question: q2
  about: pop() for popleft(); two_branches goes deep first.
  edits:
  - file: search.py
    in: breadth_first_search
    replace: queue.popleft()
    with: queue.pop()
  same_as:
  - bfs_takes_the_newest
- name: bfs_parent_path
  question: q2
  about: Returns the path of the parent of the goal; S->G gives [].
  edits:
  - file: search.py
    in: breadth_first_search
    replace: child.get_path()
    with: node.get_path()
  same_as:
  - plan_lacks_the_last_action
- name: bfs_marks_parent
  question: q2
  about: Marks the parent instead of the child and so queues duplicates; an open grid expands a state exponentially often.
  edits:
  - file: search.py
    in: breadth_first_search
    replace: seen.add(child.state)
    with: seen.add(node.state)
  same_as:
  - bfs_expands_duplicates
- name: bfs_start_goal
  question: q2
  about: Never tests the start; start = goal does not give [].
  near_miss: true
  edits:
  - file: search.py
    in: breadth_first_search
    replace: |2
          if problem.is_goal(root.state):
              return []
    with: ''
  same_as:
  - none_for_the_empty_plan
- name: ucs_edge_cost
  question: q3
  about: Orders by the last edge, not the total; S-2-A-2-G against S-3-G.
  edits:
  - file: search.py
    in: uniform_cost_search
    replace: node.cost + succ[i][2]
    with: succ[i][2]
  same_as:
  - ucs_ignores_cost_so_far
- name: ucs_first_way_wins
  question: q3
  about: Never improves a waiting state; cheap_detour costs 9.
  edits:
  - file: search.py
    in: uniform_cost_search
    replace: 'if new_cost < old_cost:'
    with: 'if state not in dist:'
  same_as:
  - ucs_marks_on_push
- name: ucs_goal_on_push
  question: q3
  about: Goal test on generation; cheap_detour costs 9.
  edits:
  - file: search.py
    in: uniform_cost_search
    replace: '            old_cost = float("inf")

      '
    with: |2
                  if problem.is_goal(state):
                      return node.get_path() + [succ[i][1]]
                  old_cost = float("inf")
  same_as:
  - ucs_tests_on_generation
- name: ucs_max_int
  question: q3
  about: Integer.MAX_VALUE as infinity; S->G at 3e12 gives None.
  near_miss: true
  edits:
  - file: search.py
    in: uniform_cost_search
    replace: float("inf")
    with: '2147483647'
  same_as:
  - ucs_finite_infinity
- name: astar_no_reopen
  question: q4
  about: Never reopens; q4/reopen costs 8.
  edits:
  - file: search.py
    in: a_star_search
    replace: ' and closed[node.state] <= node.cost'
    with: ''
  same_as:
  - a_star_never_reopens
- name: astar_h_in_g
  question: q4
  about: h is added to g and piles up; a long cheap path loses to a short dear one.
  edits:
  - file: search.py
    in: a_star_search
    replace: g = node.cost + succ[i][2]
    with: g = node.cost + succ[i][2] + heuristic(node.state)
  same_as:
  - a_star_sums_estimates
- name: astar_strict
  question: q4
  about: < for <=, so equal-cost copies are expanded again; blows up on an open grid, loops on zero-cost cycles.
  edits:
  - file: search.py
    in: a_star_search
    replace: <= node.cost
    with: < node.cost
  same_as:
  - a_star_reopens_on_ties
- name: ids_never_unmarks
  question: q5
  about: States stay marked for the round; S-A-B-C-G with shortcut S-B gives 4 actions, not 3.
  edits:
  - file: tradeoffs.py
    in: LimitedSearch.run
    replace: '        self.on_path.remove(state)

      '
    with: ''
  same_as:
  - deepening_marks_the_whole_round
- name: ids_last_child_flag
  question: q5
  about: The cutoff flag is overwritten by each child; gives None when the last child is a dead end and the first leads deep
    to G.
  edits:
  - file: tradeoffs.py
    in: LimitedSearch.run
    replace: |2
                      if code == CUTOFF:
                          was_cut = True
    with: '                was_cut = code == CUTOFF

      '
  same_as:
  - deepening_heeds_the_last_branch
- name: ids_actions_kept
  question: q5
  about: Failed actions are never popped; plan holds dead ends on any branching graph.
  edits:
  - file: tradeoffs.py
    in: LimitedSearch.run
    replace: '                self.actions.pop()

      '
    with: ''
- name: ids_cap
  question: q5
  about: Limit capped at 1000; a chain of 1,100 gives None.
  near_miss: true
  edits:
  - file: tradeoffs.py
    in: iterative_deepening_search
    replace: 'while True:'
    with: 'while limit < 1000:'
- name: greedy_adds_g
  question: q6
  about: Orders by g + h; looks_close.
  edits:
  - file: tradeoffs.py
    in: greedy_search
    replace: return heuristic(node.state)
    with: return node.cost + heuristic(node.state)
  same_as:
  - greedy_is_a_star
- name: greedy_hill_climb
  question: q6
  about: Frontier is reset at each expansion; a dead end with low h gives None.
  edits:
  - file: tradeoffs.py
    in: greedy_search
    replace: '        succ = problem'
    with: |2-
              pq = PriorityQueue([], priority)
              succ = problem
  same_as:
  - greedy_keeps_one_child
- name: greedy_highest
  question: q6
  about: Negates h, thinking of a max-heap; looks_close expands B first.
  edits:
  - file: tradeoffs.py
    in: greedy_search
    replace: return heuristic(
    with: return -heuristic(
  same_as:
  - takes_the_highest
- name: lm_shared_flags
  question: q7
  about: One flag list for all siblings; a landmark to the north counts for a step east.
  edits:
  - file: landmarks.py
    in: LandmarkProblem.successors
    replace: |2
              for i in range(len(moves)):
                  flags = list(state[1])
    with: |2
              flags = list(state[1])
              for i in range(len(moves)):
- name: lm_marks_old_cell
  question: q7
  about: Marks the cell that is left; four steps east in the example is no goal.
  edits:
  - file: landmarks.py
    replace: self.mark(flags, next_cell)
    with: self.mark(flags, state[0])
  same_as:
  - ticks_off_a_step_late
- name: lm_last_flag
  question: q7
  about: Goal flag is overwritten, so only the last kind counts; a well without an oak is a goal.
  edits:
  - file: landmarks.py
    replace: |2
                  if not flags[i]:
                      all_seen = False
    with: '            all_seen = flags[i]

      '
- name: lm_start_unmarked
  question: q7
  about: A landmark on the start cell is not counted.
  near_miss: true
  edits:
  - file: landmarks.py
    replace: '        self.mark(flags, maze.start)

      '
    with: ''
  same_as:
  - start_is_not_visited
- name: ex_last_rubble
  question: q9
  about: Only the latest rubble is remembered; two blocked ways.
  edits:
  - file: explorer.py
    replace: self.rubble.append(cell)
    with: self.rubble = [cell]
  same_as:
  - forgets_earlier_rubble
- name: ex_stack
  question: q9
  about: Depth-first, so the walk is not shortest; an open room.
  edits:
  - file: explorer.py
    replace: popleft()
    with: pop()
  same_as:
  - first_food_found
- name: ex_manhattan_target
  question: q9
  about: Heads for the food that is nearest as the crow flies; food behind a wall.
  edits:
  - file: explorer.py
    replace: '        queue = deque()

      '
    with: |2
              target = None
              best = 999999
              for f in food:
                  d = abs(f[0] - here[0]) + abs(f[1] - here[1])
                  if d < best:
                      best = d
                      target = f
              queue = deque()
  - file: explorer.py
    replace: 'if cell in food:'
    with: 'if cell == target:'
  same_as:
  - nearest_as_the_crow_flies
- name: ex_static_rubble
  question: q9
  about: Rubble is a class field; a second Explorer avoids the rubble of the first.
  near_miss: true
  edits:
  - file: explorer.py
    replace: '        self.rubble = []

      '
    with: ''
  - file: explorer.py
    replace: 'class Explorer:

      '
    with: |+
      class Explorer:
          rubble = []

  same_as:
  - rubble_kept_on_the_class
