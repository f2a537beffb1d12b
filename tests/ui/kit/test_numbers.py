import pytest

from lrviz.core.base.wording import Plural
from lrviz.files.tables.cells import typed_number
from lrviz.ui.kit import language


@pytest.mark.parametrize(
    ("text", "number"),
    [("1,5", 1.5), (" −2e3 ", -2000), ("1,234.5", 1234.5), ("30%", 0.3), ("１２", 12), ("x", None)],
)
def test_a_typed_number_is_read_as_a_cell_is(text, number):
    assert typed_number(text) == number


def test_a_comma_marks_thousands_where_the_box_shows_them():
    assert (typed_number("1,000"), typed_number("1,000", thousands=True)) == (1, 1000)


def test_plurals_take_each_languages_forms(faults):
    rows = [Plural(count, "1 row", "{n:,} rows") for count in (1, 1200)]
    assert list(map(language.said, rows)) == ["1 row", "1,200 rows"]
    language.speak("zh_CN")
    assert list(map(language.said, rows)) == ["1 行", "1,200 行"]
