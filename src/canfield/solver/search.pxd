cimport cython

from canfield.solver.allowance cimport *
from canfield.solver.bits cimport *
from canfield.solver.board cimport MOST_STEPS, Board
from canfield.solver.layout cimport Position, copy
from canfield.solver.memo cimport FORGOTTEN, Memo

# A position on the path.
cdef struct Frame:
    Position position
    u64 next_step, steps_end  # where its untried steps are in `Search.steps`
    u64 entry  # its number in the memo
    u64 earliest  # the first unsettled entry that it can get back to
    u64 asks_at  # the count of positions from which it counts as stuck

cdef class EasierGame:
    cdef u64 looked_at

    cdef Outcome decide(self, Position* at, u64 stop) except? Outcome.UNKNOWN nogil

@cython.final
cdef class Either(EasierGame):
    cdef EasierGame first, second

@cython.final
cdef class Search(EasierGame):
    cdef readonly Board board
    cdef readonly EasierGame at_once, when_stuck
    cdef readonly Memo memo
    cdef Allowance allowance
    cdef Buffer frames, steps
    cdef u64 depth, variation

    cdef inline Outcome _go_on(self, Frame* frame, u64 stop) except? Outcome.UNKNOWN nogil
    cdef inline Outcome _visit(self, u64 stop) except? Outcome.UNKNOWN nogil
    cdef inline Outcome _ask(self, EasierGame game, u64 stop) except? Outcome.UNKNOWN nogil
    cdef inline void _vary(self, Position* at, u64* steps, u64 size) noexcept nogil
    cdef inline void _can_return_to(self, u64 entry) noexcept nogil
    cdef inline bint _has_room(self, u64 steps_used) noexcept nogil
    cdef inline Frame* _frame(self, u64 depth) noexcept nogil
    cdef inline u64* _steps(self) noexcept nogil
