cimport cython

from canfield.solver.bits cimport *
from canfield.solver.layout cimport Layout, Position, copy

cdef enum:
    MOST_STEPS = 52 * 6  # from one position: each card home, onto four holders and to a space

cdef class Board:
    cdef readonly Layout layout
    cdef u64 turned, open_cards, column_count, safe_rounds
    cdef bint take_back, refills

    # The boards override these. Their .pxd must not repeat them: Cython refuses that in a final class.
    cdef void normalise(self, Position* at) noexcept nogil
    cdef int list_steps(self, Position* at, u64* steps) noexcept nogil
    cdef void take(self, Position* at, u64 step) noexcept nogil
    cdef bint allows(self, Position* at, u64 step) noexcept nogil
    cdef bint is_won(self, Position* at) noexcept nogil
    cdef u64 _holding_only(self, u64 holders, u64 cards) noexcept nogil

    @cython.final
    cdef void adopt(self, Position* at) noexcept nogil
    @cython.final
    @cython.locals(size=int)
    cdef int _in_order(self, Position* at, u64 homes, u64 builds, u64* steps) noexcept nogil
    @cython.locals(places=u64)
    cdef inline int _add_turned(
        self, u64 cards, u64 homes, u64 builds, u64* steps, int size
    ) noexcept nogil
    @cython.final
    cdef u64 _with_open_cards(self, u64 ready, u64 loose) noexcept nogil
    @cython.final
    cdef u64 _cards_to_take_back(self, Position* at) noexcept nogil
    @cython.final
    @cython.locals(safe=u64)
    cdef u64 _safe_cards(self, Position* at, u64 on_table) noexcept nogil
    @cython.final
    cdef u64 _reach_up_to(self, Position* at, u64 safe) noexcept nogil

cdef int _add_each(u64 cards, u64 flag, u64* steps, int size) noexcept nogil
