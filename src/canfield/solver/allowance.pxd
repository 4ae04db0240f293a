cimport cython
from cpython.mem cimport PyMem_Free, PyMem_Realloc

from canfield.solver.bits cimport *

cpdef enum Outcome:
    UNKNOWN, WON, LOST, OUT_OF_MEMORY

cdef u64 STRETCH

@cython.final
cdef class Allowance:
    cdef readonly u64 positions, spare_bytes
    cdef readonly bint is_spent
    cdef u64 most_positions, next_check
    cdef object must_stop

    cdef bint spend(self, u64 stop) except -1 nogil
    cdef bint _may_go_on(self) except -1 with gil
    cdef void _trade(self, u64 returned, u64 taken) noexcept

@cython.final
@cython.no_gc
cdef class Buffer:
    cdef Allowance allowance
    cdef void* start
    cdef u64 size

    cdef bint grow(self, u64 least) noexcept with gil

cdef inline bint holds(Buffer buffer, u64 size) noexcept nogil:
    # Whether it has this many bytes, after growing if need be.
    return size <= buffer.size or buffer.grow(size)
