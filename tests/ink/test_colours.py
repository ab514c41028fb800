import math
from itertools import combinations

import pytest
from PySide6.QtGui import QColor

from catchgames.rules.marks import INKS

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "no red cones": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "no green cones": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))  # as shares of white


def times(matrix, colour):
    return [max(0, sum(a * b for a, b in zip(row, colour, strict=True))) for row in matrix]


def lab(ink, eyes):
    linear = [part**2.2 for part in QColor(ink).getRgbF()[:3]]
    x, y, z = (part ** (1 / 3) for part in times(TO_XYZ, times(eyes, linear)))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("eyes", EYES)
def test_a_colour_blind_player_can_tell_the_inks_apart(eyes):
    for one, other in combinations(INKS, 2):
        assert math.dist(lab(one, EYES[eyes]), lab(other, EYES[eyes])) > 20, (one, other)
