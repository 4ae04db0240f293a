cimport cython

from canfield.solver.allowance cimport Allowance, Outcome
from canfield.solver.bits cimport *
from canfield.solver.board cimport Board
from canfield.solver.column_board cimport ColumnBoard, cover_of
from canfield.solver.layout cimport Layout, Position
from canfield.solver.memo cimport *

@cython.final
cdef class LastPassMemo(Memo):
    cdef Layout layout
    cdef int detail_words
    cdef u64[3] details

    @cython.locals(lengths=u64, ones=u64, twos=u64)
    cdef inline u64 _read_columns(self, Position* at) noexcept nogil
    cdef inline u64* _details_of(self, Entry* entry) noexcept nogil
    @cython.locals(cards=u64)
    cdef inline u64 _differences(self, Entry* entry) noexcept nogil
