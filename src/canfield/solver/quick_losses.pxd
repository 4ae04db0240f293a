cimport cython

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
    cdef u64[64] row, held_up

    @cython.locals(
        home=u64, reserve=u64, redeals=u64, roots=u64, laid=u64, ends=u64, spaces=u64, waste=u64,
        stock=u64, draw=u64, loose=u64, refills=u64, built=u64, place=u64, deepest=u64
    )
    cdef inline bint _is_stuck(self, Position* at) noexcept nogil
    @cython.locals(waste=int, turned=int, out=u64, ever_held_up=u64)
    cdef inline bint _is_jammed(self, Position* at) noexcept nogil
    @cython.locals(size=int, waste=int, index=int, cards=u64)
    cdef inline int _write_row(self, Position* at) noexcept nogil
    @cython.locals(runs=u64, more=u64)
    cdef inline bint _has_room(self, u64 must, u64 may, u64 card) noexcept nogil
    cdef inline u64 _up(self, u64 cards) noexcept nogil
    cdef inline u64 _down(self, u64 cards) noexcept nogil
    cdef inline u64 _alike(self, u64 cards) noexcept nogil
    cdef inline u64 _stacked(self, u64 cards) noexcept nogil
