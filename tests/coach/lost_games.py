"""Games whose last move lost them."""

from canfield import Deal, Game, parse_moves


def played(number, moves):
    return Game(Deal.from_number(number), moves=parse_moves(moves))


# The A♥ goes home, where a column needs it.
BLUNDER = played(
    18,
    f"8S-F 9H-F draw draw 2S-3 draw TH-F draw 3S-4 {'draw ' * 8} redeal draw draw JH-F draw draw"
    f" QH-F {'draw ' * 7} redeal draw KH-F {'draw ' * 5} AH-F",
)
# A sound move, in the first pass.
UNLUCKY = played(14, f"8D-F {'draw ' * 5} QH-1 5H-2 JC-1 TD-1 draw AD-3 KC-3 6C-4")
# With every card seen, the 6♠ goes home, where a column needs it.
LATE_SLIP = played(
    3000819,
    f"draw 3H-1 draw 8C-4 7H-4 {'draw ' * 4} KD-F AD-F 2C-1 {'draw ' * 6} redeal draw draw draw"
    f" KS-F AS-F 4C-2 draw 6C-4 5H-4 2S-F TH-3 KC-F draw AH-F {'draw ' * 5} redeal draw AC-F 2C-F"
    f" 9S-3 2D-F {'draw ' * 4} 8H-3 7S-3 6H-3 draw draw TC-2 9H-2 5C-3 6S-1 3S-F 4S-F TD-4"
    " draw draw redeal draw draw draw 5S-F 6S-F",
)
