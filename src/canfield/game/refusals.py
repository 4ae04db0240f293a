"""Why a move was refused, in a player's words. No reason gives away where a hidden card lies."""

from canfield.game.cards import Card, rank_above, rank_name
from canfield.game.legality import Position
from canfield.game.moves import Move


def explain_refusal(position: Position, move: Move) -> str:
    """The reason for a move that is illegal in `position`."""
    if position.is_won:
        return "the game is won, so no move is left to make"
    if move.card is None:
        return _about_the_stock(position)
    if move.column is not None and move.column >= len(position.columns):
        return f"there is no column {move.column + 1}: these rules have {len(position.columns)}"
    if not position.pick_up(move.card):
        return _about_picking_up(position, move.card)
    if move.column is None:
        return _about_the_foundation(position, move.card)
    return _about_the_column(position, move.card, move.column)


def _about_the_stock(position: Position) -> str:
    if position.stock:
        return "the stock still has cards: turn them all before a redeal"
    if not position.waste:
        return "the stock and the waste are both empty"
    if position.redeals_left == 0:
        return "the stock is empty, and that was the last pass that these rules allow"
    return "the stock is empty: redeal to turn the waste over"


def _about_picking_up(position: Position, card: Card) -> str:
    for pile in position.foundations:
        if card in pile and not position.rules.take_back:
            return f"the {card.label} is on a foundation, and these rules take no card back"
        if card in pile:
            return f"the {card.label} is under the {pile[-1].label} on its foundation"
    return (
        f"the {card.label} is not free: only the top of the reserve, the top of the "
        "waste and the cards in the columns can move"
    )


def _about_the_foundation(position: Position, card: Card) -> str:
    for column in position.columns:
        if card in column[:-1]:
            return f"the {card.label} is covered, and a foundation takes one card at a time"
    for pile in position.foundations:
        if card in pile:
            return f"the {card.label} is already on its foundation"
        if pile and pile[0].suit == card.suit:
            return (
                f"the {card.label} must wait: its foundation takes the "
                f"{Card(rank_above(pile[-1].rank), card.suit).label} next"
            )
    return (
        f"the {card.label} must wait: its foundation starts with the "
        f"{Card(position.base_rank, card.suit).label}"
    )


def _about_the_column(position: Position, card: Card, index: int) -> str:
    if card in position.columns[index]:
        return f"the {card.label} is already in column {index + 1}"
    if not position.columns[index] and position.rules.spaces == "waste":
        if position.reserve:
            return (
                f"column {index + 1} is empty, and takes only the top card of the waste or the "
                "reserve"
            )
        return f"column {index + 1} is empty, and takes only the top card of the waste"
    if any(card in pile and not position.may_leave(card, pile) for pile in position.columns):
        if position.rules.move == "column":
            return f"the {card.label} is part of a column, and only a whole column moves"
        return (
            f"the {card.label} is part of a column, and only a whole column moves, or its "
            "last card alone"
        )
    return _about_building(position, card, index)


def _about_building(position: Position, card: Card, index: int) -> str:
    wanted = rank_above(card.rank)
    if position.rules.wrap == "cut" and wanted == position.base_rank:
        return (
            f"the {card.label} goes on no card: under these rules "
            f"nothing is built on the base rank, {rank_name(wanted)}"
        )
    needed = {
        "colours": f"a {'black' if card.is_red else 'red'} {rank_name(wanted)}",
        "suit": f"the {Card(wanted, card.suit).label}",
        "any": f"any {rank_name(wanted)}",
    }[position.rules.build]
    last = position.columns[index][-1]
    return f"the {card.label} needs {needed}, and column {index + 1} ends in the {last.label}"
