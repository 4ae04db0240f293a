# The C types of polish.py. Local variables take theirs by inference.
cimport cython

from canfield.solver.layout cimport NONE, Layout

@cython.final
cdef class _Line:
    cdef Layout start, before, trial
    cdef int[::1] moves
    cdef int length, fewest

    @cython.locals(first=int, second=int)
    cpdef bint shorten(self) except -1
    cdef bint _replace(self, int first, int early, int second, int late) except -1
    cdef bint _wins_from(self, int first) except -1
    cdef bint _play(self, Layout layout, int at) except -1
