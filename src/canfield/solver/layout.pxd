cimport cython

from canfield.solver.bits cimport *

cdef enum:
    UNLIMITED = 63  # more redeals than there are cards to play from the stock

# Its fields are sets of cards, unless they say otherwise.
cdef struct Position:
    u64 columns, home
    u64 roots  # the first card of each column
    u64 ends  # the last of each or, on a board with twins, all that could count as such
    u64 on_odd_row, on_high_row  # the row of the card under each, on the boards that know it
    u64 reserve, redeals  # how many are left
    u64 stock  # the places, of the stock and the waste, that still have their cards
    u64 waste  # the places of the waste alone
    u64 this_pass, next_pass  # within reach before a redeal, and after one
    # Those that a fresh pass turns first, second and last in their draws. With fewer than three
    # cards to a draw, some of these are the same.
    u64 firsts, seconds, lasts

cdef inline void copy(Position* into, Position* at) noexcept nogil:
    into[0] = at[0]

@cython.final
cdef class Layout:
    cdef readonly int base_rank
    cdef readonly u64 draw, places
    cdef Position start
    cdef u64[27] reserve_cards
    cdef u64[64] card_at, place_of, cards_from

    @cython.locals(bits=dict, holder=u64, card=u64, size=int)
    cdef _read(self, table)
    cdef tuple pack(self, Position* at)
    cdef void unpack(self, tuple packed, Position* at) except *
    @cython.locals(taken=u64)
    cdef void reorder(self, u64 reserve, u64 places, u64* cards_in_order) noexcept nogil
    cdef void pick_up(self, Position* at, u64 card) noexcept nogil
    cdef void keep_front(self, Position* at, u64 places) noexcept nogil
    cdef void turn(self, Position* at) noexcept nogil
    cdef u64 turns_to(self, Position* at, u64 card) noexcept nogil
    cdef u64 draws(self, u64 places) noexcept nogil
    cdef u64 waste_top(self, Position* at) noexcept nogil
    @cython.locals(cards=u64)
    cdef inline void _list_cards_from(self) noexcept nogil
    @cython.locals(stops=u64)
    cdef inline void _group(self, Position* at) noexcept nogil
    cdef inline void _find_reach(self, Position* at, u64 stops) noexcept nogil
    cdef inline u64 _last_of(self, u64 places) noexcept nogil
