"""Types for numpy arrays of floats, in a case's fields and in a check's answer."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from grader.api.shapes import Dimensions

Array = NDArray[np.float64]
Vector = Annotated[Array, Dimensions(1)]
Matrix = Annotated[Array, Dimensions(2)]
