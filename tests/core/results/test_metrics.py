import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import metrics

from lrviz.core.results.metrics import Confusion


def test_measures_agree_with_scikit_learn():
    labels, predicted = np.random.default_rng(0).integers(4, size=(2, 200))
    confusion = Confusion.of(labels, predicted, 4)
    assert_array_equal(confusion.counts, metrics.confusion_matrix(labels, predicted))
    assert confusion.accuracy == metrics.accuracy_score(labels, predicted)
    ours = [
        [measure(index) for index in range(4)]
        for measure in (confusion.precision, confusion.recall, confusion.f1)
    ]
    assert_allclose(ours, metrics.precision_recall_fscore_support(labels, predicted)[:3])


def test_undecided_rows_are_counted_apart_and_empty_measures_have_no_value():
    confusion = Confusion.of(np.array([0, 0, 1]), np.array([0, -1, -1]), 2)
    assert confusion.undecided.tolist() == [1, 1]
    assert (confusion.accuracy, confusion.precision(1), confusion.recall(1)) == (1.0, None, None)
