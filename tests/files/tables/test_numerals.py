"""Reading many numbers at once, against reading each by itself."""

from collections import Counter

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from lrviz.files.tables.cells import read_numeral
from lrviz.files.tables.numerals import Numerals

well_formed = st.builds(
    lambda number, form, marks, around: around.format(
        format(number, form).translate(str.maketrans(",.", marks))
    ),
    st.integers(-(10**7), 10**7) | st.floats(-1e7, 1e7) | st.just(0),
    st.sampled_from([",.0f", ",.2f", ".3f", "07.1f", ".2e"]),
    st.sampled_from([",.", ".,", " ,", "'.", "\u202f,", "，．"]),
    st.sampled_from(["{}", "{}%", "{} ％", "${}", "-€ {}", "{} ¥"]),
)
scrambled = st.text("0000123９.,,' -+−e%$€x\0\ud800", min_size=1, max_size=8).map(str.strip)


@settings(max_examples=300)
@given(st.lists(well_formed | scrambled | st.sampled_from(["inf", "-Infinity"]), min_size=1))
@example(["0,000", "0.000", "1,000", "00,100", "1e999", "1e-999", "1,11,111", "1.111e0"])
def test_cells_read_together_as_each_does_alone(cells):
    together = Numerals(np.array(cells, object), np.zeros(len(cells), bool), lambda: None)
    alone = list(map(read_numeral, cells))
    for mark in ".,":
        expected = np.array([each and each.value(mark) for each in alone], float)
        assert_array_equal(together.values(mark), expected)
    for trait in (lambda each: each.ambiguous, lambda each: each.unit == "%"):
        assert together.where(trait).tolist() == [bool(each and trait(each)) for each in alone]
    assert together.proven_marks == Counter(each.mark for each in alone if each and each.mark)
    units = Counter(each.unit for each in alone if each and each.value(".") != 0)
    assert together.unit == max(units, key=units.get, default="")


def test_converted_cells_keep_their_values_and_absent_ones_have_none():
    cells = np.array([1.5, "2,5", -999.0, "-999"], object)
    numerals = Numerals(cells, np.array([False, False, True, True]), lambda: None)
    assert_array_equal(numerals.values(","), [1.5, 2.5, np.nan, np.nan])
