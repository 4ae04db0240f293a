# Defined here, so that C folds them into every module. bits.py has a picture of the bits.
ctypedef unsigned long long u64

cdef extern from *:
    """
    #define ONE 1ULL /* A literal 1 would be shifted as 32 bits. */
    #define ROW ((ONE << 13) - 1)
    #define SLOTS ((ONE << 26) - 1)
    #define BOTH_TWINS (ONE | ONE << 26) /* Slots times this are their cards. */
    #define ALL_CARDS (SLOTS * BOTH_TWINS)
    #define BASE_CARDS ((ONE | ONE << 13) * BOTH_TWINS) /* rank 0 */
    #define LAST_CARDS (BASE_CARDS << 12) /* rank 12 */
    #define ODD_ROWS ((ROW << 13) * BOTH_TWINS) /* rows 1 and 3 */
    #define HIGH_ROWS (SLOTS << 26) /* rows 2 and 3 */
    #define BUILD (ONE << 52) /* A step is a card, with this bit unless the card goes home. */
    #define EVERY_BIT (~0ULL)
    #define DE_BRUIJN 0x03F79D71B4CB0A89ULL /* No two of its shifts start with the same six bits. */
    #define MIXER 0x9E3779B97F4A7C15ULL /* an odd number with well-mixed bits */
    """
    u64 ONE, ROW, SLOTS, BOTH_TWINS, ALL_CARDS, BASE_CARDS, LAST_CARDS, ODD_ROWS, HIGH_ROWS
    u64 BUILD, EVERY_BIT, DE_BRUIJN, MIXER

cdef u64[64] HIGHER_IN_SUIT

cdef inline u64 lowest(u64 bits) noexcept nogil:
    return bits & ~(bits - 1)

cdef inline u64 highest(u64 bits) noexcept nogil:
    bits |= bits >> 1
    bits |= bits >> 2
    bits |= bits >> 4
    bits |= bits >> 8
    bits |= bits >> 16
    bits |= bits >> 32
    return bits ^ bits >> 1

cdef inline u64 count(u64 bits) noexcept nogil:
    # Adds the bits up side by side: in pairs, in fours, in bytes, and then in the top byte.
    bits -= bits >> 1 & EVERY_BIT // 3
    bits = (bits & EVERY_BIT // 5) + (bits >> 2 & EVERY_BIT // 5)
    bits = bits + (bits >> 4) & EVERY_BIT // 17
    return bits * (EVERY_BIT // 255) >> 56

cdef inline u64 index_of(u64 bit) noexcept nogil:
    # A number from 0 to 63 that is different for every single bit.
    return bit * DE_BRUIJN >> 58

cdef inline u64 mixed(u64 so_far, u64 word) noexcept nogil:
    # One round of a hash.
    so_far = (so_far ^ word) * MIXER
    return so_far ^ so_far >> 32

cdef inline u64 scaled(u64 hashed, u64 size) noexcept nogil:
    # From the top 32 bits, a number below `size`, which need not be a power of two.
    return (hashed >> 32) * size >> 32

cdef inline u64 slots_below(int slot) noexcept nogil:
    return ((ONE << slot) - 1) * BOTH_TWINS

cdef inline u64 next_in_suit(u64 cards) noexcept nogil:
    # One rank up in the same colour is 14 slots on, round the 26.
    return (cards & slots_below(12)) << 14 | cards >> 12 & slots_below(14)

cdef inline u64 previous_in_suit(u64 cards) noexcept nogil:
    cards &= ~BASE_CARDS
    return (cards & slots_below(14)) << 12 | cards >> 14 & slots_below(12)

cdef inline u64 higher_in_suit(u64 card) noexcept nogil:
    return HIGHER_IN_SUIT[index_of(card)]

cdef inline u64 wanted_after(u64 home) noexcept nogil:
    return (next_in_suit(home) | BASE_CARDS) & ~home

cdef inline u64 rank_up(u64 cards) noexcept nogil:
    return (cards & ~LAST_CARDS) << 1 | (cards & LAST_CARDS) >> 12

cdef inline u64 rank_down(u64 cards) noexcept nogil:
    return (cards & ~BASE_CARDS) >> 1 | (cards & BASE_CARDS) << 12

cdef inline u64 of_same_rank(u64 cards) noexcept nogil:
    # Folds the four rows into one, and copies that back to all four.
    cards |= cards >> 26
    return ((cards | cards >> 13) & ROW) * BASE_CARDS

cdef inline u64 stacked(u64 cards) noexcept nogil:
    # Sorts the four rows: the OR of two goes below their AND, by halves and then in each.
    cdef u64 either, both, first, second, third, fourth
    either, both = (cards | cards >> 26) & SLOTS, cards & cards >> 26
    first, second = (either | either >> 13) & ROW, either & either >> 13
    third, fourth = (both | both >> 13) & ROW, both & both >> 13
    return first | (second | third) << 13 | (second & third) << 26 | fourth << 39
