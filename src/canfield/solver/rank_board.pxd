cimport cython

from canfield.solver.bits cimport *
from canfield.solver.board cimport Board
from canfield.solver.layout cimport Layout, Position

@cython.final
cdef class RankBoard(Board):
    cdef u64 may_cover
