import pytest

from canfield.solver import COMPILED

needs_compiled_solver = pytest.mark.skipif(
    not COMPILED, reason="too many searches for the interpreted solver: install a C compiler"
)
