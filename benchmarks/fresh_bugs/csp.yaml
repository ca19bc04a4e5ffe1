solution:
  backtracking.py: |
    from plain import as_listed, first_unassigned, no_inference


    class Backtracker:
        def __init__(self, csp, select, order, infer):
            self.csp = csp
            self.select = select
            self.order = order
            self.infer = infer
            self.assignment = {}

        def visit(self, domains):
            if len(self.assignment) == len(self.csp.variables):
                return True
            var = self.select(self.csp, self.assignment, domains)
            values = self.order(self.csp, var, self.assignment, domains)
            constraints = self.csp.constraints_on(var)
            for i in range(len(values)):
                self.assignment[var] = values[i]
                ok = True
                for j in range(len(constraints)):
                    if constraints[j].is_broken(self.assignment):
                        ok = False
                        break
                if ok:
                    new_domains = self.infer(self.csp, var, self.assignment, domains)
                    if new_domains is not None:
                        if self.visit(new_domains):
                            return True
                del self.assignment[var]
            return False


    def backtracking_search(csp, select=first_unassigned, order=as_listed, infer=no_inference):
        searcher = Backtracker(csp, select, order, infer)
        found = searcher.visit(csp.domains)
        if found:
            return searcher.assignment
        return None
  consistency.py: |
    from collections import deque
    from itertools import combinations, product


    def revise(csp, domains, x, y):
        kept = []
        for a in domains[x]:
            supported = False
            j = 0
            while j < len(domains[y]) and not supported:
                if csp.compatible(x, a, y, domains[y][j]):
                    supported = True
                j += 1
            if supported:
                kept.append(a)
        revised = len(kept) < len(domains[x])
        domains[x] = kept
        return revised


    def ac3(csp, domains, changed):
        result = dict(domains)
        queue = deque()
        for y in changed:
            for x in csp.neighbours(y):
                queue.append((x, y))
        while len(queue) > 0:
            x, y = queue.popleft()
            if revise(csp, result, x, y):
                if len(result[x]) == 0:
                    return None
                for z in csp.neighbours(x):
                    if z != y:
                        queue.append((z, x))
        return result


    def is_consistent(csp, assignment):
        for i in range(len(csp.constraints)):
            if csp.constraints[i].is_broken(assignment):
                return False
        return True


    def k_consistency_witness(csp, k):
        for group in combinations(csp.variables, k - 1):
            lists = []
            for i in range(len(group)):
                lists.append(csp.domains[group[i]])
            for values in product(*lists):
                assignment = {}
                for i in range(len(group)):
                    assignment[group[i]] = values[i]
                if not is_consistent(csp, assignment):
                    continue
                for var in csp.variables:
                    if var in assignment:
                        continue
                    fits = False
                    for value in csp.domains[var]:
                        trial = dict(assignment)
                        trial[var] = value
                        if is_consistent(csp, trial):
                            fits = True
                    if not fits:
                        return (assignment, var)
        return None
  filtering.py: |
    def copy_domains(domains):
        result = {}
        for var in domains:
            result[var] = list(domains[var])
        return result


    def node_consistent(csp):
        result = copy_domains(csp.domains)
        for con in csp.constraints:
            if len(con.scope) == 1:
                var = con.scope[0]
                for value in list(result[var]):
                    if not con.test(value):
                        result[var].remove(value)
                if len(result[var]) == 0:
                    return None
        return result


    def forward_check(csp, variable, assignment, domains):
        result = copy_domains(domains)
        trial = dict(assignment)
        for con in csp.constraints_on(variable):
            count = 0
            other = None
            for i in range(len(con.scope)):
                if con.scope[i] not in assignment:
                    count += 1
                    other = con.scope[i]
            if count == 1:
                kept = []
                for value in result[other]:
                    trial[other] = value
                    if not con.is_broken(trial):
                        kept.append(value)
                    del trial[other]
                if len(kept) == 0:
                    return None
                result[other] = kept
        return result
  formulations.py: |
    from worlds.csp import CSP, Constraint


    def different(a, b):
        return a != b


    def earlier(a, b):
        return a < b


    class QueenRule:
        def __init__(self, gap):
            self.gap = gap

        def test(self, a, b):
            if a == b:
                return False
            if abs(a - b) == self.gap:
                return False
            return True


    class DayRule:
        def __init__(self, term):
            self.term = term

        def test(self, a, b, c):
            if self.term.day(a) == self.term.day(b) and self.term.day(b) == self.term.day(c):
                return False
            return True


    def map_colouring(regions, borders, colours, banned):
        domains = {}
        constraints = []
        for i in range(len(regions)):
            allowed = []
            for j in range(len(colours)):
                if regions[i] not in banned or colours[j] not in banned[regions[i]]:
                    allowed.append(colours[j])
            domains[regions[i]] = allowed
        for i in range(len(borders)):
            constraints.append(Constraint([borders[i][0], borders[i][1]], different))
        return CSP(domains, constraints)


    def queens(n):
        domains = {}
        constraints = []
        for i in range(n):
            domains[i] = list(range(n))
        for i in range(n):
            for j in range(i + 1, n):
                constraints.append(Constraint([i, j], QueenRule(j - i).test))
        return CSP(domains, constraints)


    def timetable(term):
        domains = {}
        constraints = []
        for exam in term.exams:
            allowed = []
            for slot in term.slots:
                if exam not in term.closed or slot not in term.closed[exam]:
                    allowed.append(slot)
            domains[exam] = allowed
        for student in term.students:
            exams = term.students[student]
            for i in range(len(exams)):
                for j in range(i + 1, len(exams)):
                    constraints.append(Constraint([exams[i], exams[j]], different))
                    for k in range(j + 1, len(exams)):
                        constraints.append(Constraint([exams[i], exams[j], exams[k]], DayRule(term).test))
        for pair in term.before:
            constraints.append(Constraint([pair[0], pair[1]], earlier))
        return CSP(domains, constraints)
  hardness.py: |
    from statistics import median

    from worlds.csp import CSP, Constraint


    class Clause:
        def __init__(self, forbidden):
            self.forbidden = forbidden

        def test(self, a, b, c):
            return [a, b, c] != self.forbidden


    def random_clauses(n, ratio, rng):
        domains = {}
        for i in range(n):
            domains[i] = [False, True]
        constraints = []
        for i in range(round(ratio * n)):
            scope = []
            while len(scope) < 3:
                v = rng.randint(0, n - 1)
                if v not in scope:
                    scope.append(v)
            forbidden = []
            for j in range(3):
                forbidden.append(rng.random() < 0.5)
            constraints.append(Constraint(scope, Clause(forbidden).test))
        return CSP(domains, constraints)


    def hardest_ratio(runs):
        groups = {}
        for i in range(len(runs)):
            ratio = runs[i][1] / runs[i][0]
            if ratio not in groups:
                groups[ratio] = []
            groups[ratio].append(runs[i][2])
        best_ratio = -1
        best_effort = -1
        for ratio in groups:
            effort = median(groups[ratio])
            if effort > best_effort:
                best_effort = effort
                best_ratio = ratio
        return best_ratio
  local.py: |
    def penalty(constraints, assignment):
        total = 0
        for i in range(len(constraints)):
            if constraints[i].is_broken(assignment):
                total += constraints[i].weight
        return total


    def min_conflicts_step(csp, assignment, rng):
        conflicted = []
        for con in csp.constraints:
            if con.is_broken(assignment):
                for v in con.scope:
                    if v not in conflicted:
                        conflicted.append(v)
        var = conflicted[rng.randrange(len(conflicted))]
        trial = dict(assignment)
        lowest = float("inf")
        ties = []
        for value in csp.domains[var]:
            trial[var] = value
            p = penalty(csp.constraints_on(var), trial)
            if p < lowest:
                lowest = p
                ties = [value]
            elif p == lowest:
                ties.append(value)
        return (var, ties[rng.randrange(len(ties))])


    def min_conflicts(csp, start, max_steps, rng, step=min_conflicts_step):
        current = dict(start)
        best = dict(start)
        best_penalty = penalty(csp.constraints, start)
        steps = 0
        while steps < max_steps and best_penalty > 0:
            move = step(csp, current, rng)
            current[move[0]] = move[1]
            p = penalty(csp.constraints, current)
            if p < best_penalty:
                best_penalty = p
                best = dict(current)
            steps += 1
        return best
  ordering.py: |
    def minimum_remaining_values(csp, assignment, domains):
        best = None
        best_size = float("inf")
        for i in range(len(csp.variables)):
            var = csp.variables[i]
            if var not in assignment:
                size = len(domains[var])
                if size < best_size:
                    best = var
                    best_size = size
        return best


    def least_constraining_values(csp, variable, assignment, domains):
        values = []
        counts = []
        for value in domains[variable]:
            count = 0
            for other in csp.neighbours(variable):
                if other not in assignment:
                    for other_value in domains[other]:
                        if not csp.compatible(variable, value, other, other_value):
                            count += 1
            pos = 0
            while pos < len(counts) and counts[pos] <= count:
                pos += 1
            counts.insert(pos, count)
            values.insert(pos, value)
        return values
  solver.py: |
    from backtracking import backtracking_search
    from filtering import forward_check, node_consistent
    from ordering import minimum_remaining_values
    from structure import independent_parts


    def solve(csp):
        domains = node_consistent(csp)
        if domains is None:
            return None
        parts = independent_parts(csp)
        solution = {}
        for i in range(len(parts)):
            part_domains = {}
            for var in parts[i]:
                part_domains[var] = domains[var]
            answer = backtracking_search(csp.part(part_domains), select=minimum_remaining_values, infer=forward_check)
            if answer is None:
                return None
            for var in answer:
                solution[var] = answer[var]
        return solution
  structure.py: |
    from itertools import product


    def independent_parts(csp):
        parts = []
        seen = set()
        for var in csp.variables:
            if var not in seen:
                seen.add(var)
                part = [var]
                head = 0
                while head < len(part):
                    for other in csp.neighbours(part[head]):
                        if other not in seen:
                            seen.add(other)
                            part.append(other)
                    head += 1
                parts.append(part)
        return parts


    def solve_tree(csp):
        domains = dict(csp.domains)
        assignment = {}
        for part in independent_parts(csp):
            order = [part[0]]
            parent = {part[0]: None}
            head = 0
            while head < len(order):
                for other in csp.neighbours(order[head]):
                    if other not in parent:
                        parent[other] = order[head]
                        order.append(other)
                head += 1
            for i in range(len(order) - 1, 0, -1):
                child = order[i]
                p = parent[child]
                kept = []
                for a in domains[p]:
                    for b in domains[child]:
                        if csp.compatible(p, a, child, b):
                            kept.append(a)
                            break
                if len(kept) == 0:
                    return None
                domains[p] = kept
            assignment[order[0]] = domains[order[0]][0]
            for i in range(1, len(order)):
                child = order[i]
                p = parent[child]
                for b in domains[child]:
                    if csp.compatible(p, assignment[p], child, b):
                        assignment[child] = b
                        break
        return assignment


    def has_cycle(csp, variables):
        domains = {}
        for var in variables:
            domains[var] = csp.domains[var]
        sub = csp.part(domains)
        edges = 0
        for var in variables:
            edges += len(sub.neighbours(var))
        edges = edges // 2
        return edges > len(variables) - len(independent_parts(sub))


    def find_cutset(csp):
        forest = []
        cutset = []
        for i in range(len(csp.variables)):
            forest.append(csp.variables[i])
            if has_cycle(csp, forest):
                cutset.append(forest.pop())
        return cutset


    def solve_with_cutset(csp, cutset):
        lists = []
        for i in range(len(cutset)):
            lists.append(csp.domains[cutset[i]])
        for values in product(*lists):
            fixed = {}
            for i in range(len(cutset)):
                fixed[cutset[i]] = values[i]
            ok = True
            for con in csp.constraints:
                if con.is_broken(fixed):
                    ok = False
            if not ok:
                continue
            rest = {}
            for var in csp.variables:
                if var not in fixed:
                    kept = []
                    for value in csp.domains[var]:
                        good = True
                        for other in csp.neighbours(var):
                            if other in fixed and not csp.compatible(var, value, other, fixed[other]):
                                good = False
                        if good:
                            kept.append(value)
                    if len(kept) == 0:
                        ok = False
                    rest[var] = kept
            if ok:
                answer = solve_tree(csp.part(rest))
                if answer is not None:
                    answer.update(fixed)
                    return answer
        return None
bugs:
- name: one_diagonal
  question: q1
  about: No abs; {0:0, 2:2} is accepted.
  edits:
  - file: formulations.py
    replace: abs(a - b)
    with: a - b
- name: before_or_same
  question: q1
  about: <= for before; two ordered exams with no common student may share a slot.
  edits:
  - file: formulations.py
    replace: return a < b
    with: return a <= b
  same_as:
  - timetable_before_or_with
- name: two_a_day_banned
  question: q1
  about: or for and in the day rule; rejects two of three exams on a day.
  edits:
  - file: formulations.py
    replace: day(b) and self
    with: day(b) or self
  same_as:
  - timetable_one_exam_a_day
- name: no_undo
  question: q2
  about: Never removes the value on going back; one_wrong_turn.
  edits:
  - file: backtracking.py
    in: Backtracker.visit
    replace: '            del self.assignment[var]

      '
    with: ''
  same_as:
  - dead_end_stays_assigned
- name: old_domains
  question: q2
  about: Recurses with the old domains; any infer that prunes.
  edits:
  - file: backtracking.py
    in: Backtracker.visit
    replace: self.visit(new_domains)
    with: self.visit(domains)
  same_as:
  - drops_inference
- name: last_constraint_only
  question: q2
  about: The flag is overwritten, so only the last constraint counts; a variable with two constraints.
  edits:
  - file: backtracking.py
    in: Backtracker.visit
    replace: |2
                      if constraints[j].is_broken(self.assignment):
                          ok = False
                          break
    with: '                ok = not constraints[j].is_broken(self.assignment)

      '
- name: empty_is_none
  question: q2
  about: Judges success by a non-empty assignment; no variables gives None.
  near_miss: true
  edits:
  - file: backtracking.py
    in: backtracking_search
    replace: 'if found:'
    with: 'if len(searcher.assignment) > 0:'
- name: remove_while_looping
  question: q3
  about: Removes from the list that it loops over; two adjacent banned values.
  edits:
  - file: filtering.py
    in: node_consistent
    replace: list(result[var])
    with: result[var]
  same_as:
  - unary_removes_while_looping
- name: fc_from_given
  question: q3
  about: Each constraint starts from the given domain; two constraints on one pair.
  edits:
  - file: filtering.py
    in: forward_check
    replace: 'in result[other]:'
    with: 'in domains[other]:'
  same_as:
  - last_constraint_wins
- name: fc_binary_only
  question: q3
  about: Skips higher-order constraints; A+B=C with A and B set.
  edits:
  - file: filtering.py
    in: forward_check
    replace: 'if count == 1:'
    with: 'if count == 1 and len(con.scope) == 2:'
  same_as:
  - filters_only_pairs
- name: fc_falsy_variable
  question: q3
  about: Truth test on the variable; variable 0 is never pruned.
  near_miss: true
  edits:
  - file: filtering.py
    in: forward_check
    replace: 'if count == 1:'
    with: 'if count == 1 and other:'
- name: requeue_backwards
  question: q4
  about: Requeues arcs out of x; a chain A<B<C<D.
  edits:
  - file: consistency.py
    in: ac3
    replace: append((z, x))
    with: append((x, z))
  same_as:
  - requeues_outward
- name: ac3_alias
  question: q4
  about: Changes the given dict; the ladder.
  edits:
  - file: consistency.py
    in: ac3
    replace: dict(domains)
    with: domains
- name: ac3_all_arcs
  question: q4
  about: Starts with all arcs, ignoring changed; over budget on a big network with one change.
  edits:
  - file: consistency.py
    in: ac3
    replace: 'for y in changed:'
    with: 'for y in csp.variables:'
  same_as:
  - ignores_changed
- name: k_off_by_one
  question: q5
  about: Assigns k variables; the triangle with k=2 gives a witness.
  edits:
  - file: consistency.py
    in: k_consistency_witness
    replace: k - 1
    with: k
  same_as:
  - k_off_by_one
- name: k_inconsistent_start
  question: q5
  about: Does not skip inconsistent assignments; triangle with three colours, k=3.
  edits:
  - file: consistency.py
    in: k_consistency_witness
    replace: |2
                  if not is_consistent(csp, assignment):
                      continue
    with: ''
  same_as:
  - extends_inconsistent
- name: k_last_value
  question: q5
  about: Only the last value decides whether one fits; triangle with k=2.
  edits:
  - file: consistency.py
    in: k_consistency_witness
    replace: |2
                          if is_consistent(csp, trial):
                              fits = True
    with: '                    fits = is_consistent(csp, trial)

      '
  same_as:
  - k_any_failure
- name: k_one
  question: q5
  about: Takes every problem as 1-consistent; a unary constraint that bans all values, k=1.
  near_miss: true
  edits:
  - file: consistency.py
    in: k_consistency_witness
    replace: '    for group in'
    with: |2-
          if k <= 1:
              return None
          for group in
  same_as:
  - empty_witness_skipped
- name: mrv_original
  question: q6
  about: MRV looks at csp.domains; any narrowed domain.
  edits:
  - file: ordering.py
    replace: len(domains[var])
    with: len(csp.domains[var])
  same_as:
  - mrv_whole_domains
- name: lcv_reversed
  question: q6
  about: Counts the values that stay, fewest first; ladder gives [3,2,1].
  edits:
  - file: ordering.py
    replace: if not csp.compatible
    with: if csp.compatible
  same_as:
  - lcv_counts_kept
- name: lcv_assigned
  question: q6
  about: Counts assigned neighbours too; an assigned neighbour with a wide domain.
  edits:
  - file: ordering.py
    replace: 'if other not in assignment:'
    with: 'if other != variable:'
  same_as:
  - lcv_counts_assigned
- name: mrv_falsy
  question: q6
  about: not best takes variable 0 for none yet; variable 0 has the fewest values.
  near_miss: true
  edits:
  - file: ordering.py
    replace: 'if size < best_size:'
    with: 'if not best or size < best_size:'
- name: tree_skips_first_arc
  question: q7
  about: Backward loop stops one early; the ladder with A listed [3,2,1].
  edits:
  - file: structure.py
    in: solve_tree
    replace: '- 1, 0, -1)'
    with: '- 1, 1, -1)'
- name: tree_top_down
  question: q7
  about: Revises from the root down; the ladder with A listed [2,1,3].
  edits:
  - file: structure.py
    in: solve_tree
    replace: range(len(order) - 1, 0, -1)
    with: range(1, len(order))
  same_as:
  - tree_revises_downwards_in_a_loop
- name: parts_one_hop
  question: q7
  about: Only direct neighbours join a part; the ladder splits in two.
  edits:
  - file: structure.py
    in: independent_parts
    replace: 'while head < len(part):'
    with: 'if head < len(part):'
  same_as:
  - parts_of_neighbours
- name: cutset_unchecked
  question: q8
  about: Constraints inside the cutset are never checked; K4 with cutset [A,B].
  edits:
  - file: structure.py
    in: solve_with_cutset
    replace: |2
              for con in csp.constraints:
                  if con.is_broken(fixed):
                      ok = False
    with: ''
  same_as:
  - cutset_unchecked
- name: cutset_first_tree
  question: q8
  about: Gives up when the first tree fails; a ring where only the second value works.
  edits:
  - file: structure.py
    in: solve_with_cutset
    replace: '                return answer

      '
    with: '            return answer

      '
  same_as:
  - cutset_first_try_only
- name: cycle_assumes_connected
  question: q8
  about: Cycle test is edges >= nodes; misses a triangle beside a lone variable.
  edits:
  - file: structure.py
    in: has_cycle
    replace: edges > len(variables) - len(independent_parts(sub))
    with: edges >= len(variables)
  same_as:
  - cutset_assumes_connected
- name: cutset_everything
  question: q8
  about: Truth test on {}; a cutset of all the variables gives None.
  near_miss: true
  edits:
  - file: structure.py
    in: solve_with_cutset
    replace: 'if answer is not None:'
    with: 'if answer:'
  same_as:
  - empty_rest_is_failure
- name: best_alias
  question: q9
  about: best is the same dict as current; a walk that gets better, then worse.
  edits:
  - file: local.py
    replace: best = dict(current)
    with: best = current
  same_as:
  - best_is_an_alias
- name: first_tie
  question: q9
  about: Always the first best value; one_clash never moves A to blue.
  edits:
  - file: local.py
    replace: ties[rng.randrange(len(ties))]
    with: ties[0]
  same_as:
  - first_best_value
- name: unweighted
  question: q9
  about: Counts conflicts, not weights; one heavy against two light.
  edits:
  - file: local.py
    replace: += constraints[i].weight
    with: += 1
  same_as:
  - ignores_weights
- name: penalty_sentinel
  question: q9
  about: 999999 as infinity; crashes if every value breaks a weight of ten million.
  near_miss: true
  edits:
  - file: local.py
    replace: float("inf")
    with: '999999'
- name: last_variable_unused
  question: q10
  about: randrange(0, n-1) never draws n-1.
  edits:
  - file: hardness.py
    replace: rng.randint(0, n - 1)
    with: rng.randrange(0, n - 1)
- name: integer_ratio
  question: q10
  about: Integer division; 42/10 is grouped as 4.
  edits:
  - file: hardness.py
    replace: runs[i][1] / runs
    with: runs[i][1] // runs
  same_as:
  - hardest_by_whole_ratio
- name: upper_median
  question: q10
  about: Takes the upper middle; efforts [1,100] beat [60].
  edits:
  - file: hardness.py
    replace: median(groups[ratio])
    with: sorted(groups[ratio])[len(groups[ratio]) // 2]
  same_as:
  - hardest_by_upper_middle
- name: unfiltered_parts
  question: q11
  about: Parts use csp.domains, dropping node consistency; over budget where unary constraints pin values.
  edits:
  - file: solver.py
    replace: = domains[var]
    with: = csp.domains[var]
  same_as:
  - solver_skips_unary
- name: failed_part_skipped
  question: q11
  about: An unsolvable part is skipped; bad_island gives a partial answer.
  edits:
  - file: solver.py
    replace: |2-
              if answer is None:
                  return None
    with: |2-
              if answer is None:
                  continue
  same_as:
  - solver_forgets_none
- name: no_mrv
  question: q11
  about: MRV is not passed; over budget on chain_reaction.
  edits:
  - file: solver.py
    replace: 'select=minimum_remaining_values, '
    with: ''
  same_as:
  - solver_skips_unary
