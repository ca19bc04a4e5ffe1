title: Learning
files: [losses.py, validation.py, selection.py, regression.py, units.py, hopfield.py, svm.py, kernels.py]
provided: [cellar.py]
worlds: [learners]
imports: [numpy]
limits: {seconds: 3, question_seconds: 20}
questions:
  q1:
    title: Loss and sample size
    points: 2
    functions:
      - losses.absolute_loss
      - losses.squared_loss
      - losses.zero_one_loss
      - losses.empirical_loss
      - losses.pac_sample_size
  q2:
    title: Validation
    points: 3
    functions:
      - validation.holdout_loss
      - validation.make_folds
      - validation.k_fold_loss
      - validation.leave_one_out_loss
    depends: [q1]
  q3:
    title: Choosing a model honestly
    points: 4
    functions: [selection.select_model, selection.nested_loss, selection.learning_curve]
    depends: [q1, q2]
  q4:
    title: Linear regression
    points: 3
    functions: [regression.fit_exactly, regression.fit_by_descent]
  q5:
    title: Logic from threshold units
    points: 3
    functions: [units.gate, units.network_for, units.parity_network]
  q6:
    title: Hopfield networks
    points: 3
    functions:
      - hopfield.store
      - hopfield.energy
      - hopfield.settle
      - hopfield.on_probability
      - hopfield.anneal
  q7:
    title: Support vector machines
    points: 4
    functions: [svm.solve_dual, svm.intercept, svm.weight_vector]
    limits: {seconds: 5, question_seconds: 30}
  q8:
    title: Kernels
    points: 3
    functions: [kernels.polynomial_kernel, kernels.feature_map, kernels.mercer_witness]
