cimport cython

from canfield.solver.bits cimport *
from canfield.solver.column_board cimport *
from canfield.solver.layout cimport Layout, Position

@cython.final
cdef class OpenBoard(ColumnBoard):
    cdef u64[64] twins_of

    cdef inline u64 _loose(self, Position* at) noexcept nogil
    @cython.locals(twins=u64)
    cdef inline u64 _open_twins(self, Position* at, u64 cards) noexcept nogil
    @cython.locals(unsure=u64)
    cdef inline u64 _unsure(self, Position* at) noexcept nogil
    cdef inline void _loosen(self, Position* at, u64 card) noexcept nogil
    cdef inline void _replace(self, Position* at, u64 card, u64 twin) noexcept nogil
