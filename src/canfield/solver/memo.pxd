cimport cython
from libc.string cimport memset

from canfield.solver.allowance cimport *
from canfield.solver.bits cimport *
from canfield.solver.layout cimport UNLIMITED, Position

cdef enum:
    FORGOTTEN = 4
    MOST_ENTRIES = 0x7FFFFFF0  # They are numbered in 32 bits.

cdef struct Entry:
    u64[3] key  # where every card lies
    u64 cards  # how far the stock is turned, as each kind of memo tells it
    unsigned int earlier  # the next entry of its cell in the index
    unsigned char state  # an `Outcome`, which is UNKNOWN while it is unsettled, or FORGOTTEN
    unsigned char redeals

cdef class Memo:
    cdef Buffer entries, index, unsettled
    cdef u64 entry_bytes, size, capacity, cells, unsettled_count, earliest, looked_at
    cdef u64[3] key

    cdef Outcome meet(self, Position* at) noexcept nogil
    cdef void settle(self, u64 first, int state) noexcept nogil
    cdef void note(self, u64 looked_at) noexcept nogil

    cdef inline void mark_won(self, u64 number) noexcept nogil
    cdef inline bint has_room(self) noexcept nogil
    @cython.locals(number=u64)
    cdef inline bint _grow(self) noexcept nogil
    cdef inline Entry* _newest_unsettled(self) noexcept nogil
    cdef inline unsigned int* _cell(self, u64* key) noexcept nogil
    cdef inline unsigned int* _cell_of(self, Position* at) noexcept nogil
    cdef inline Entry* _enter(self, unsigned int* cell, u64 cards, u64 redeals) noexcept nogil

@cython.final
cdef class ReachMemo(Memo):
    pass

cdef inline Entry* entry_of(Memo memo, u64 number) noexcept nogil:
    return <Entry*>(<char*>memo.entries.start + memo.entry_bytes * number)

cdef inline bint has_key(Entry* entry, u64* key) noexcept nogil:
    return not (entry.key[0] ^ key[0]) | (entry.key[1] ^ key[1]) | (entry.key[2] ^ key[2])
