cimport cython

from canfield.solver.bits cimport *
from canfield.solver.board cimport Board
from canfield.solver.layout cimport Layout, Position

cdef u64 SPACE

cdef u64 step_onto(u64 card, u64 target) noexcept nogil
cdef u64 target_of(u64 step) noexcept nogil
cdef u64 cover_of(Position* at, u64 card) noexcept nogil
cdef u64 holder_of(Position* at, u64 card) noexcept nogil
cdef u64 end_of(Position* at, u64 card) noexcept nogil
@cython.locals(cards=u64)
cdef u64 tangled(Position* at) noexcept nogil
@cython.locals(blocked=u64, higher=u64)
cdef u64 blocked_columns(Position* at, u64 unsure) noexcept nogil
cdef void lift(Position* at, u64 card) noexcept nogil

cdef class ColumnBoard(Board):
    cdef bint moves_any_run, moves_last_card, spaces_take_any
    cdef u64[64] fits_on, holders_of

    cdef u64 _ends_for(self, Position* at, u64 card) noexcept nogil
    cdef void _lay(self, Position* at, u64 card, u64 target) noexcept nogil

    cdef inline u64 targets(self, Position* at, u64 card) noexcept nogil
    cdef inline u64 movable(self, Position* at) noexcept nogil
    cdef inline bint has_space(self, Position* at) noexcept nogil
    @cython.locals(size=int)
    cdef inline int _with_targets(self, Position* at, u64 homes, u64 builds, u64* steps) noexcept nogil
    @cython.locals(cards=u64)
    cdef inline u64 _fitting(self, u64 holders) noexcept nogil
