cimport cython

from canfield.solver.bits cimport *
from canfield.solver.board cimport Board
from canfield.solver.layout cimport Layout, Position

cdef u64 above(u64 slots) noexcept nogil
cdef u64 below(u64 slots) noexcept nogil
cdef u64 with_one(u64 cards) noexcept nogil
cdef u64 with_two(u64 cards) noexcept nogil
cdef u64 cards_of(u64 slots) noexcept nogil
cdef bint has_four(u64 bits) noexcept nogil

@cython.final
cdef class ColourBoard(Board):
    cdef u64 holders

    cdef inline u64 _ends_with_links(self, u64 ends, u64 loose) noexcept nogil
    cdef inline u64 _cards_to_build(self, Position* at) noexcept nogil
    cdef inline u64 _ready_on_table(self, Position* at, u64 linked, u64 loose) noexcept nogil
    cdef inline bint _will_refill(self, Position* at) noexcept nogil
    cdef inline void _link(self, Position* at, u64 slot) noexcept nogil
