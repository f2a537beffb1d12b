import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import chi2

from lrviz.core.results.inference import chi_square_tail


@pytest.mark.parametrize("degrees", [1, 2, 3, 10, 51, 1999])
def test_the_chi_square_tail_agrees_with_scipy(degrees):
    statistics = [0.0, 1e-300, 1e9, *chi2.isf(np.geomspace(1e-280, 0.999, 40), degrees), degrees]
    tails = [chi_square_tail(each, degrees) for each in statistics]
    assert_allclose(tails, chi2.sf(statistics, degrees), rtol=1e-10)
