cimport cython
from libc.string cimport memset

from canfield.solver.allowance cimport Outcome
from canfield.solver.bits cimport *
from canfield.solver.column_board cimport blocked_columns
from canfield.solver.layout cimport Layout, Position
from canfield.solver.search cimport EasierGame

cdef u64 MOST_REDEALS

@cython.final
cdef class Deadlocks(EasierGame):
    pass

@cython.final
cdef class FewRedeals(EasierGame):
    cdef Layout layout
    cdef bint refills, in_colours
    cdef u64 column_count, holders, row_span, row_starts, row_ends
    cdef int size, least_waste, least_reserve
    cdef u64[53] row, row_from, held_up, held_by_stock, held_by_reserve
    cdef unsigned char[53 * 32] fewest_turned

    @cython.locals(
        home=u64, reserve=u64, redeals=u64, roots=u64, laid=u64, ends=u64, spaces=u64, waste=u64,
        stock=u64, draw=u64, loose=u64, refills=u64, built=u64, place=u64, deepest=u64
    )
    cdef inline bint _is_stuck(self, Position* at) noexcept nogil
    cdef inline bint _is_jammed(self, Position* at) noexcept nogil
    @cython.locals(now=int)
    cdef bint _can_dig(self, int waste, int reserve, int turned, u64 out) noexcept nogil
    @cython.locals(size=int, waste=int, index=int)
    cdef inline int _write_row(self, Position* at) noexcept nogil
    @cython.locals(runs=u64, more=u64)
    cdef inline bint _has_room(self, u64 must, u64 may, u64 card) noexcept nogil
    cdef inline u64 _stretched(self, u64 cards, u64 links) noexcept nogil
    cdef inline u64 _up(self, u64 cards) noexcept nogil
    cdef inline u64 _down(self, u64 cards) noexcept nogil
    cdef inline u64 _alike(self, u64 cards) noexcept nogil
    cdef inline u64 _stacked(self, u64 cards) noexcept nogil
