cimport cython

from canfield.solver.allowance cimport *
from canfield.solver.bits cimport *
from canfield.solver.board cimport Board
from canfield.solver.column_board cimport *
from canfield.solver.layout cimport Position, copy

cdef int FARTHEST_PAIR

@cython.final
cdef class Line:
    cdef readonly ColumnBoard board
    cdef Buffer buffer
    cdef u64* steps
    cdef int size

    cdef append(self, u64 step)
    @cython.locals(first=int, second=int, shortened=bint)
    cdef bint shorten(self) noexcept
    @cython.locals(moves=int)
    cdef inline bint _replace(
        self, Position* before, int first, u64 early, int second, u64 late
    ) noexcept
    @cython.locals(moves=int, index=int)
    cdef inline int _moves_to_win(self, Position* before, int first) noexcept
    cdef inline u64 _fitted(self, Position* at, u64 step) noexcept
    @cython.locals(moves=list, spelling=list, source=int, to=int, turns=int, draws=int, index=int)
    cdef tuple written(self, table)

@cython.final
cdef class _Expander:
    cdef Board board
    cdef ColumnBoard real_board
    cdef Line line, waiting
    cdef Position at, real
    cdef int[64] leaves_at

    @cython.locals(time=int, step=u64, first=int)
    cdef follow(self, steps)
    @cython.locals(index=int, direct=bint, stock_has_a_turn=bint)
    cdef inline int _next_to_take(self, int first) noexcept
    @cython.locals(other=int)
    cdef inline bint _can_go_first(self, int first, int index) noexcept
    cdef _build(self, u64 card)
    @cython.locals(best=u64)
    cdef inline u64 _room(self, u64 card) noexcept
    cdef _make_room(self, u64 card)
    cdef bint _split_circle(self, u64 card) except -1
    cdef _move(self, u64 step)

cdef int _column_of(Position* at, u64 card, u64* roots) noexcept
