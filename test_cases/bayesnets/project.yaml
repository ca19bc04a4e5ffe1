title: Bayes nets
files: [tables.py, networks.py, separation.py, factors.py, enumeration.py, elimination.py, ordering.py,
  sampling.py, weighting.py, gibbs.py]
provided: [clinic.py, play.py]
worlds: [factor, bayesnet]
imports: [numpy]
limits: {seconds: 3, question_seconds: 30}
questions:
  q1:
    title: Reading a joint table
    points: 3
    functions: [tables.marginal, tables.conditional, tables.bayes_rule, tables.independent]
  q2:
    title: Building a network
    points: 3
    functions: [networks.joint_probability, networks.size, networks.choose_parents,
      networks.deterministic, networks.noisy_or]
    depends: [q1]
  q3:
    title: D-separation
    points: 3
    functions: [separation.is_active, separation.active_path, separation.d_separated,
      separation.is_polytree]
  q4:
    title: Factors
    points: 3
    functions: [factors.restrict, factors.join, factors.eliminate, factors.normalise]
  q5:
    title: Inference by enumeration
    points: 2
    functions: [enumeration.enumerate_query, enumeration.most_likely]
    depends: [q2, q4]
  q6:
    title: Variable elimination
    points: 3
    functions: [elimination.elimination_step, elimination.variable_elimination]
    depends: [q4]
  q7:
    title: Choosing the order
    points: 2
    functions: [ordering.choose_order]
    defaults: {kind: order}
  q8:
    title: Prior and rejection sampling
    points: 2
    functions: [sampling.pick, sampling.prior_sample, sampling.rejection_samples, sampling.estimate]
  q9:
    title: Likelihood weighting
    points: 2
    functions: [weighting.weighted_sample, weighting.weighted_estimate]
    depends: [q8]
  q10:
    title: Gibbs sampling
    points: 2
    functions: [gibbs.markov_blanket, gibbs.given_the_rest, gibbs.gibbs_walk]
    depends: [q8]
