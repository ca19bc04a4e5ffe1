title: Classification
files: [bayes.py, tuning.py, perceptron.py, regression.py, features.py, trees.py, network.py]
provided: [post_office.py]
worlds: [classifiers]
imports: [numpy]
limits: {seconds: 5, question_seconds: 30}
questions:
  q1:
    title: Naive Bayes for digits
    points: 3
    functions: [bayes.fit_pixels, bayes.pixel_posterior]
  q2:
    title: Naive Bayes for text
    points: 3
    functions: [bayes.fit_words, bayes.word_posterior]
  q3:
    title: Tuning on held-out data
    points: 2
    functions: [tuning.tune_smoothing]
    defaults: {kind: tuning}
  q4:
    title: Perceptrons
    points: 3
    functions: [perceptron.binary_perceptron, perceptron.multiclass_perceptron]
  q5:
    title: Logistic and softmax regression
    points: 4
    functions: [regression.logistic_loss, regression.softmax_loss, regression.descend]
    limits: {seconds: 10}
  q6:
    title: Designing features
    points: 3
    functions: [features.scan_features]
    defaults: {kind: scan_features}
    open_ended: true
    most_constants: 400
    limits: {seconds: 15}
    scoring: thresholds
    measure: share of scans read correctly
    tiers:
      - {at_least: 0.65, share: 0.4}
      - {at_least: 0.79, share: 0.7}
      - {at_least: 0.9, share: 1}
      - {at_least: 0.92, share: 1, name: the Rabbit}
      - {at_least: 0.94, share: 1, name: the Badger}
  q7:
    title: Decision trees
    points: 3
    functions: [trees.entropy, trees.information_gain, trees.learn_tree]
  q8:
    title: Chi-squared pruning
    points: 2
    functions: [trees.chi_squared, trees.prune]
  q9:
    title: Back-propagation
    points: 3
    functions: [network.backpropagate]
    defaults: {kind: gradient_check}
  q10:
    title: Training a network
    points: 2
    functions: [network.train_network]
    depends: [q9]
    defaults: {kind: network_reads_negatives}
    open_ended: true
    limits: {seconds: 10}
    scoring: thresholds
    measure: share of test digits read correctly
    tiers:
      - {at_least: 0.5, share: 0.5}
      - {at_least: 0.78, share: 0.75}
      - {at_least: 0.91, share: 1}
      - {at_least: 0.93, share: 1, name: the Rabbit}
      - {at_least: 0.95, share: 1, name: the Badger}
