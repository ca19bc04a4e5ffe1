title: Constraint satisfaction
files:
  - formulations.py
  - backtracking.py
  - filtering.py
  - consistency.py
  - ordering.py
  - structure.py
  - local.py
  - hardness.py
  - solver.py
provided: [plain.py, academy.py, play.py, puzzles]
worlds: [csp, exams, sudoku]
questions:
  q1:
    title: Saying what the problem is
    points: 3
    functions: [formulations.map_colouring, formulations.queens, formulations.timetable]
  q2:
    title: Backtracking
    points: 3
    functions: [backtracking.backtracking_search]
    defaults: {kind: backtracking}
  q3:
    title: Forward checking
    points: 2
    functions: [filtering.forward_check, filtering.node_consistent]
    defaults: {kind: forward_checking}
  q4:
    title: Arc consistency
    points: 3
    functions: [consistency.ac3]
    defaults: {kind: arc_consistency}
  q5:
    title: Testing k-consistency
    points: 1
    functions: [consistency.k_consistency_witness]
    defaults: {kind: k_consistency}
  q6:
    title: Ordering variables and values
    points: 2
    functions: [ordering.minimum_remaining_values, ordering.least_constraining_values]
  q7:
    title: Islands and trees
    points: 3
    functions: [structure.solve_tree, structure.independent_parts]
    defaults: {kind: tree}
  q8:
    title: Cutset conditioning
    points: 2
    functions: [structure.solve_with_cutset, structure.find_cutset]
    depends: [q7]
    defaults: {kind: conditioning}
  q9:
    title: Min-conflicts and soft constraints
    points: 3
    functions: [local.min_conflicts_step, local.min_conflicts]
  q10:
    title: Where the hard problems are
    points: 1
    functions: [hardness.random_clauses, hardness.hardest_ratio]
  q11:
    title: Your solver
    points: 2
    functions: [solver.solve]
    depends: [q2, q3, q6, q7]
    defaults: {kind: solve}
    limits: {seconds: 6, question_seconds: 30}
