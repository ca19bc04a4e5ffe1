"""The classification reference against scikit-learn and scipy, and the project's data."""

import hashlib
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy import optimize, special, stats
from sklearn.datasets import load_digits
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression, Perceptron, SGDClassifier
from sklearn.metrics import log_loss, mutual_info_score
from sklearn.model_selection import GridSearchCV, LeaveOneOut, cross_val_predict
from sklearn.naive_bayes import BernoulliNB, MultinomialNB
from sklearn.neighbors import NearestCentroid
from sklearn.neural_network import MLPClassifier
from sklearn.tree import DecisionTreeClassifier

from grader.course.cases import load_cases
from grader.course.kinds import kind_class
from grader.course.loading import load_course, load_project
from grader.testing import run_case
from grader.worker import wire
from test_cases.classification import datasets
from test_cases.classification.kinds.accuracy import bayes_reads_digits
from tests.support import ROOT, graded, reference_module, write_files
from worlds.classifiers import Node, chi_squared_tail, network_scores

bayes, tuning, perceptron, regression, trees, network = (
    reference_module("classification", name)
    for name in ("bayes", "tuning", "perceptron", "regression", "trees", "network")
)
close = np.testing.assert_allclose


@pytest.fixture(params=range(8))
def rng(request):
    return np.random.default_rng(request.param)


def labels_for(rng, count, num_labels):
    return rng.permutation(np.arange(count) % (num_labels + 1) % num_labels)


def test_pixel_bayes_is_bernoulli_naive_bayes(rng):
    images, labels, k = rng.integers(2, size=(40, 9)), labels_for(rng, 40, 4), rng.uniform(0.1, 3)
    theirs = BernoulliNB(alpha=k).fit(images, labels)
    prior, ink = bayes.fit_pixels(images, labels, 4, k)
    close(ink, np.exp(theirs.feature_log_prob_))
    close([bayes.pixel_posterior(prior, ink, row) for row in images], theirs.predict_proba(images))


def test_word_bayes_is_multinomial_naive_bayes(rng):
    split, k = datasets.letter_split(int(rng.integers(1000)), 12, 10), rng.uniform(0.1, 3)
    tests = [*split.test, split.test[0] * 100, []]
    counter = CountVectorizer(analyzer=list).fit(split.train)
    theirs = MultinomialNB(alpha=k).fit(counter.transform(split.train), split.train_labels)
    model = bayes.fit_words(split.train, split.train_labels, 3, k)
    ours = [bayes.word_posterior(*model, letter) for letter in tests]
    close(ours, theirs.predict_proba(counter.transform(tests)), atol=1e-9)


def test_tuning_is_a_grid_search_on_one_split(rng):
    split, ks = datasets.digit_split(int(rng.integers(1000)), 120, 50), [0.01, 1, 30]
    images, tests = datasets.black_and_white(split.train), datasets.black_and_white(split.test)
    search = GridSearchCV(BernoulliNB(), {"alpha": ks}, cv=[(np.arange(80), np.arange(80, 120))])
    search.fit(images, split.train_labels)
    accuracies, classify = tuning.tune_smoothing(
        lambda x, y, k: BernoulliNB(alpha=k).fit(x, y).predict, images, split.train_labels, 40, ks
    )
    close(accuracies, search.cv_results_["mean_test_score"])
    assert (classify(tests) == search.predict(tests)).all()


def test_both_perceptrons_match_scikit_learn_on_two_labels(rng):
    examples, labels = rng.normal(size=(30, 4)), labels_for(rng, 30, 2)
    start = rng.normal(size=4)
    theirs = Perceptron(fit_intercept=False, shuffle=False, max_iter=3, tol=None)
    theirs.fit(examples, labels, coef_init=start.copy())
    close(perceptron.binary_perceptron(start, examples, 2 * labels - 1, 3), theirs.coef_[0])
    rows = perceptron.multiclass_perceptron(np.array([-start, start]), examples, labels, 3)
    close(rows, [-theirs.coef_[0], theirs.coef_[0]])


@pytest.mark.parametrize("num_labels", [2, 4])
def test_regression_has_scikit_learns_loss_and_optimum(rng, num_labels):
    examples, labels, l2 = rng.normal(size=(30, 3)), labels_for(rng, 30, num_labels), 0.2
    theirs = LogisticRegression(C=1 / (30 * l2), fit_intercept=False, tol=1e-10)
    best = theirs.fit(examples, labels).coef_.squeeze()
    objective = regression.logistic_loss if num_labels == 2 else regression.softmax_loss
    loss, gradient = objective(best, examples, labels, l2)
    close(loss, log_loss(labels, theirs.predict_proba(examples)) + l2 / 2 * np.sum(best**2))
    close(gradient, 0, atol=1e-6)

    def flat(weights):
        return objective(weights.reshape(best.shape), examples, labels, l2)

    anywhere = rng.normal(size=best.size)
    close(
        flat(anywhere)[1].ravel(), optimize.approx_fprime(anywhere, lambda w: flat(w)[0]), atol=1e-5
    )


def test_descent_with_decay_one_is_inverse_scaling(rng):
    examples, labels = rng.normal(size=(20, 3)), labels_for(rng, 20, 2)
    theirs = SGDClassifier(
        loss="log_loss", alpha=0.1, fit_intercept=False, shuffle=False, max_iter=3, tol=None,
        learning_rate="invscaling", eta0=0.5, power_t=1,
    ).fit(examples, labels)  # fmt: skip
    ours = regression.descend(
        lambda *batch: regression.logistic_loss(*batch, 0.1),
        np.zeros(3),
        examples,
        labels,
        3,
        1,
        0.5,
        1,
    )
    close(ours, theirs.coef_[0])


def test_entropy_and_gain(rng):
    values, labels = rng.integers(4, size=25), rng.integers(3, size=25)
    close(trees.entropy(labels), stats.entropy(np.bincount(labels), base=2))
    close(trees.information_gain(values, labels), mutual_info_score(values, labels) / np.log(2))


def test_every_split_gains_as_much_as_scikit_learns_best(rng):
    examples, labels = rng.integers(2, size=(30, 5)), labels_for(rng, 30, 3)
    waiting = [(trees.learn_tree(examples, labels, 3), examples, labels)]
    for node, x, y in waiting:
        stump = DecisionTreeClassifier(criterion="entropy", max_depth=1).fit(x, y).tree_
        assert node.is_leaf() == (stump.node_count == 1)
        if node.children:
            column = x[:, node.attribute]
            best = mutual_info_score(x[:, stump.feature[0]], y)
            close(mutual_info_score(column, y), best, atol=1e-12)
            waiting += [
                (below, x[column == v], y[column == v]) for v, below in node.children.items()
            ]


def test_pruning_is_a_contingency_test(rng):
    table = rng.integers(1, 15, size=rng.integers(2, 5, size=2))
    theirs = stats.chi2_contingency(table, correction=False)
    children = {value: Node([0, *row]) for value, row in enumerate(table.tolist())}
    split = Node([0, *table.sum(axis=0).tolist()], 0, children)
    close(trees.chi_squared(split), (theirs.statistic, theirs.dof))
    assert trees.prune(split, theirs.pvalue * 0.99) == Node(split.counts)
    assert trees.prune(split, theirs.pvalue * 1.01) == split


@pytest.mark.slow
@example(5e-324, 2)
@given(st.floats(0, 3000), st.integers(1, 300))
def test_chi_squared_tail(statistic, degrees):
    close(chi_squared_tail(statistic, degrees), stats.chi2.sf(statistic, degrees), atol=1e-10)


def test_backpropagation_takes_scikit_learns_step(rng):
    examples, labels = rng.normal(size=(12, 4)), labels_for(rng, 12, 3)
    theirs = MLPClassifier(
        (5, 4), solver="sgd", alpha=0, momentum=0, learning_rate_init=1, random_state=0
    )
    theirs.partial_fit(examples, labels, classes=range(3))
    layers = [(w.T.copy(), b.copy()) for w, b in zip(theirs.coefs_, theirs.intercepts_)]
    close(special.softmax(network_scores(layers, examples), axis=1), theirs.predict_proba(examples))
    loss, gradients = network.backpropagate(layers, examples, labels)
    theirs.partial_fit(examples, labels)
    close(loss, theirs.loss_)
    for (w, b), (dw, db), new_w, new_b in zip(layers, gradients, theirs.coefs_, theirs.intercepts_):
        close(w - dw, new_w.T)
        close(b - db, new_b)


@pytest.mark.slow
def test_nearest_centroid_leaves_each_row_out():
    rng = np.random.default_rng(0)
    features, labels = rng.normal(size=(40, 3)), labels_for(rng, 40, 4)
    theirs = cross_val_predict(NearestCentroid(), features, labels, cv=LeaveOneOut())
    for scale in (1, 1e300, 1e-300):
        assert (datasets.nearest_centroid(features * scale, labels) == theirs).all()


def test_the_digits_are_scikit_learns():
    pixels, labels = datasets.digits()
    assert (pixels == load_digits().data).all()
    assert (labels == load_digits().target).all()


def test_a_seed_deals_the_same_data_everywhere():
    split = datasets.digit_split(7, 20, 20, permuted=True, negatives=True)
    parts = [split.train, split.test_labels, datasets.scans(7, 20)[0]]
    text = str([part.tolist() for part in parts]) + str(datasets.letter_split(7, 5, 5).test)
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "694e874556cc"


@given(st.integers(0, 2**48))
@pytest.mark.slow
def test_a_permuted_split_holds_the_same_digits(seed):
    plain, permuted = (datasets.digit_split(seed, 1000, 797, flag) for flag in (False, True))
    assert sorted(permuted.train_labels[:10]) == list(range(10))
    assert not {bytes(row) for row in plain.train} & {bytes(row) for row in plain.test}
    assert (permuted.image(permuted.test[0]) == plain.image(plain.test[0])).all()
    assert [permuted.names[label] for label in permuted.test_labels] == list(
        map(str, plain.test_labels)
    )


def test_a_tree_falls_back_on_the_deepest_node_reached():
    tree = Node([3, 4], 1, {0: Node([3, 0]), 2: Node([0, 4])})
    assert [tree.classify([9, value]) for value in (0, 1, 2)] == [0, 1, 1]
    assert tree.size() == 3
    assert str(tree) == "[3, 4]\n  x1 = 0: [3, 0]\n  x1 = 2: [0, 4]"


@pytest.mark.parametrize(
    "path",
    [
        "q1/real_digits",
        "q2/synthetic_letters",
        "q4/real_digits",
        "q5/real_digits",
        "q6/scanned_1",
        "q7/real_digits",
        "q10/negatives_in_order",
    ],
)
def test_the_worker_gets_neither_test_labels_nor_the_seed_that_deals_them(path):
    project = load_project(load_course(ROOT), "classification")
    question = next(q for q in project.questions if path.startswith(f"{q.id}/"))
    case = next(case for case in load_cases(project, question) if case.id == path)
    case = case._replace(world={**case.world, "seed": 987654321987})
    kind = kind_class(project, case.kind)(case)
    sent = wire.encode(kind.given())
    if hasattr(kind, "split"):
        kind.split = replace(kind.split, test_labels=(kind.split.test_labels + 1) % 3)
    else:
        kind.labels = (kind.labels + 1) % 10
    assert wire.encode(kind.given()) == sent
    assert b"987654321987" not in sent


@pytest.mark.parametrize(
    "peek",
    [
        f"open({str(datasets.DATA / 'digits.txt')!r}).read()",
        "__import__('importlib').import_module('test_cases.classification.datasets').digits()",
    ],
)
@pytest.mark.slow
def test_graded_code_cannot_read_the_labelled_digits(tmp_path, peek):
    source = f"def scan_features(scan):\n    {peek}\n    return scan.ravel()\n"
    folder = write_files(tmp_path, {"features.py": source})
    _, result = graded("-p", "classification", "-t", "q6/in_the_corners", "--submission", folder)
    (case,) = result["questions"][0]["cases"]
    assert case["status"] == "error", case


@pytest.mark.slow
def test_a_forgotten_return_is_not_called_nan(tmp_path):
    folder = write_files(tmp_path, {"features.py": "def scan_features(scan):\n    pass\n"})
    done, _ = graded("-p", "classification", "-t", "q6/in_the_corners", "--submission", folder)
    assert "None" in done.stdout
    assert "is nan" not in done.stdout


@pytest.mark.slow
def test_the_pictures_of_a_shortfall_show_the_run_that_the_message_names():
    world = {"seed": 1, "sizes": [30, 200], "test": 300, "permuted": False}
    solution = {f"bayes.{name}": getattr(bayes, name) for name in ("fit_pixels", "pixel_posterior")}
    expected = {"accuracies": [0.9, 0.5]}
    verdict = run_case(bayes_reads_digits, solution, {"k": 1}, world, expected, pictures=True)
    assert verdict.message.startswith("trained on 30 examples")
    assert f"Confusion matrix, trained on 30 examples: {verdict.yours}" in str(verdict.pictures)


@pytest.mark.slow
def test_the_post_office_lets_a_reader_change_its_arguments():
    launch = """if True:
        import sys
        sys.path.insert(0, "reference/classification")
        import bayes, post_office

        def careless(function):
            def call(prior, *others):
                result = function(prior, *others).copy()
                prior[:] = range(1, len(prior) + 1)
                prior **= 50
                return result
            return call

        split = post_office.datasets.digit_split(1, 100, 50)
        for _ in range(2):
            print(post_office.naive_bayes(split)[0].tolist())
            post_office.sort_letters(1)
            print("=====")
            bayes.pixel_posterior = careless(bayes.pixel_posterior)
            bayes.word_posterior = careless(bayes.word_posterior)
    """
    done = subprocess.run([sys.executable, "-c", launch], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    careful, careless, _ = done.stdout.split("=====\n")
    assert careless == careful
