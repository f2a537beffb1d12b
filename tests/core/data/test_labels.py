import pytest

from lrviz.core.data.labels import guess_positive, order_key, spell


def test_numbers_sort_by_value_and_text_ignores_case():
    labels = ["b", "300", "A", "-1", "40", "7", "nan"]
    assert sorted(labels, key=order_key) == ["-1", "7", "40", "300", "A", "b", "nan"]


@pytest.mark.parametrize(("value", "text"), [(1.0, "1"), (2.5, "2.5"), (" a ", "a"), (7, "7")])
def test_spelling(value, text):
    assert spell(value) == text


@pytest.mark.parametrize(
    ("classes", "positive"),
    [
        (["0", "1"], "1"),
        (["case", "control"], "case"),
        (["ja", "nein"], "ja"),
        (["Churn", "No churn"], "Churn"),
        (["employed", "unemployed"], "employed"),
        (["购买", "未购买"], "购买"),
        (["cat", "dog"], "dog"),
    ],
)
def test_positive_class(classes, positive):
    assert classes[guess_positive(classes)] == positive
