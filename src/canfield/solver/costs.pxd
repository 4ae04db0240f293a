cimport cython

from canfield.solver.bits cimport *
from canfield.solver.column_board cimport blocked_columns, tangled
from canfield.solver.layout cimport Layout, Position

cdef class Cost:
    cdef Layout layout
    cdef readonly u64 longest_step
    cdef u64 in_reserve, in_column, as_root

    cdef u64 of(self, Position* at) noexcept nogil
    cdef u64 kind(self, Position* at) noexcept nogil
    cdef u64 length(self, Position* at, u64 step) noexcept nogil
    cdef u64 least_left(self, Position* at) noexcept nogil

@cython.final
cdef class AnyWin(Cost):
    cdef u64 when_tangled
    cdef u64[6] in_stock

@cython.final
cdef class ShortWin(Cost):
    cdef u64 in_stock, blocked_column, open_rank, in_last_pass
