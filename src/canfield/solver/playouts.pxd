cimport cython

from canfield.solver.bits cimport *
from canfield.solver.board cimport MOST_STEPS, Board
from canfield.solver.layout cimport Layout, Position, copy

cdef u64 IN_RESERVE, IN_STOCK, IN_COLUMN, AS_ROOT, ROUND_THE_WRAP, NOISE
cdef u64 FURTHEST_LOOK, POSITIONS_A_LOOK, PATIENCE

@cython.final
cdef class Playouts:
    cdef Board board
    cdef Layout layout
    cdef readonly u64 positions
    cdef u64 state, misses, lowest_cost, stop
    cdef Position best
    cdef u64[52] shuffled

    @cython.locals(size=u64, index=u64)
    cpdef shuffle(self, u64 reserve, u64 places)
    @cython.locals(idle_redeals=u64, all_turned=bint, can_turn=bint, overlooks=bint)
    cpdef u64 play(self, tuple position, bint turns_first=*) except? 0
    @cython.locals(further=u64)
    cdef inline bint _improve(self, Position* at) noexcept nogil
    cdef void _look(self, Position* at, u64 further) noexcept nogil
    cdef inline u64 _cost(self, Position* at) noexcept nogil
    cdef inline void _shuffle_in(self, u64 card, u64 size) noexcept nogil
    cdef inline u64 _random(self, u64 below) noexcept nogil
