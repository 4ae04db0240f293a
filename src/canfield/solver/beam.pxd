cimport cython
from libc.string cimport memset

from canfield.solver.allowance cimport *
from canfield.solver.bits cimport *
from canfield.solver.board cimport MOST_STEPS, Board
from canfield.solver.costs cimport Cost
from canfield.solver.layout cimport Position, copy
from canfield.solver.memo cimport Memo
from canfield.solver.search cimport EasierGame

cdef enum:
    COSTS = 4096  # Dearer positions count as equals.

cdef u64 KINDS_A_POSITION

# Offers and positions are numbered from 1, and 0 ends a list.
cdef struct Offer:
    u64 step
    unsigned int parent, next, cost

# How a position was reached.
cdef struct Link:
    u64 step, parent

@cython.final
cdef class Beam:
    cdef Board board
    cdef Cost cost
    cdef Memo memo
    cdef Allowance allowance
    cdef EasierGame easier
    cdef Buffer positions, links, offers, kinds
    cdef readonly bint was_full
    cdef u64 width, lookalikes, to_beat, recent, size, layer, taken, offer_count, spare_offer
    cdef unsigned int[256] by_layer
    cdef unsigned int[COSTS] by_cost
    cdef u64[MOST_STEPS] steps

    @cython.locals(last_busy=u64)
    cdef Outcome _search(self, Position* start, u64 stop) except? Outcome.UNKNOWN nogil
    @cython.locals(cheapest=u64, dearest=u64, cost=u64)
    cdef inline Outcome _fill_layer(self, u64 stop) except? Outcome.UNKNOWN nogil
    cdef inline Outcome _visit(self, Position* at, Offer* offer, u64 stop) except? Outcome.UNKNOWN nogil
    cdef inline void _make_offers(self, Position* at) noexcept nogil
    cdef inline bint _has_room(self) noexcept nogil
    cdef inline Position* _position(self, u64 number) noexcept nogil
    cdef inline Offer* _offer(self, u64 number) noexcept nogil
    cdef inline Link* _link(self, u64 number) noexcept nogil
