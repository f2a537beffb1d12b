import pytest

from lrviz.core.base.digits import chance, cut_off, share


@pytest.mark.parametrize(
    ("write", "value", "text"),
    [
        (cut_off, 0.5, "0.50"),
        (cut_off, 0.014, "0.014"),
        (cut_off, 0.4837, "0.484"),
        (cut_off, 0.0, "0.00"),
        (share, 0.996, "0.996"),
        (share, 0.9567, "0.96"),
        (share, 1.0, "1.00"),
        (share, 0.05, "0.05"),
        (share, None, "–"),
        (chance, 0.9996, "0.9996"),
        (chance, 0.00042, "0.00042"),
        (chance, 3.2e-7, "3.2e−7"),
        (chance, 1.0, ">0.999999"),
    ],
)
def test_a_share_has_the_digits_that_matter(write, value, text):
    assert write(value) == text
