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
