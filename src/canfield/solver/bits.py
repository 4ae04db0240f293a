"""Sets of cards as 52 bits. The constants and the functions are in bits.pxd, for C to inline.

Ranks count from the base rank, 0 to 12. Rank and colour together give a card's *slot*: a column of
alternating colours runs through the 26 slots in order. The bits are two to a slot, and so also
four *rows* of the 13 ranks:

    bit      51 ... 39 | 38 ... 26 | 25 ... 13 | 12 ... 0
    row          3     |     2     |     1     |     0
    rank     12 ...  0 | 12 ...  0 | 12 ...  0 | 12 ... 0
    slot     25 ... 13 | 12 ...  0 | 25 ... 13 | 12 ... 0     odd slots are red
                hearts, spades     |    diamonds, clubs

To count the cards of every rank at once, they are *stacked* into the lowest rows:

    rank     ... 3 2 1 0          ... 3 2 1 0
    row 3        . x . .              . . . .
    row 2        . x . x      ->      . x . .
    row 1        . . . .              . x . x
    row 0        x x . x              x x . x

Like every module that has a .pxd, this one runs only when compiled. What stands under
`if not cython.compiled` is for the type checker: Cython has those names from the .pxd.
"""

import cython

if not cython.compiled:
    from canfield.solver.declared import HIGHER_IN_SUIT, LAST_CARDS, ONE, index_of, next_in_suit


def _list_higher_cards() -> None:
    for number in range(52):
        card = higher = ONE << number
        while not higher & LAST_CARDS:
            higher = next_in_suit(higher)
            HIGHER_IN_SUIT[index_of(card)] |= higher


_list_higher_cards()
