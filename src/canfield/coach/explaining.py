"""A plan in cards, and why a move loses. Both are read off a replay, so neither is a guess."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from canfield.coach.phrases import Phrase, counted_phrase, phrase
from canfield.coach.wins import Line
from canfield.game import DRAW, REDEAL, Card, Move, Table

_LONGEST_PLAN = 4  # cards: a longer sentence is not read
_FARTHEST_USE = 8  # cards on: a use that comes later would not feel like a reason


class Remark(NamedTuple):
    """A clause, and the cards that it names."""

    words: Phrase
    cards: tuple[Card, ...] = ()


class _Step(NamedTuple):
    """A card's move, and the tables on either side of it."""

    card: Card
    move: Move
    before: Table
    after: Table


def within_reach(table: Table) -> dict[Card, Line]:
    """The cards that turning alone brings to the top of the waste, each with its fewest turns."""
    cards, turned = table.waste + table.stock, len(table.waste)
    reach: dict[Card, Line] = dict.fromkeys(table.waste[-1:], ())
    turns: Line = ()
    for _ in range(1 if table.redeals_left == 0 else 2):  # A third pass would repeat the second.
        while turned < len(cards):
            turns, turned = (*turns, DRAW), min(turned + table.rules.draw, len(cards))
            reach.setdefault(cards[turned - 1], turns)
        turns, turned = (*turns, REDEAL), 0
    return reach


def _steps(table: Table, line: Line) -> Iterator[_Step]:
    for move in line:
        before, table = table, table.play(move)
        if move.card:
            yield _Step(move.card, move, before, table)


def plan_of(table: Table, line: Line, unseen: Collection[Card] = ()) -> Remark | None:
    """How `line` begins, as far as the reserve's top card, if that takes two seen cards or more."""
    steps: list[_Step] = []
    for step in _steps(table, line):
        steps.append(step)
        if step.after.reserve != table.reserve or (not table.reserve and len(steps) > 2):
            break
    told = 0
    while told < min(len(steps), _LONGEST_PLAN) and steps[told].card not in unseen:
        told += 1
    if told < 2:
        return None
    cards = tuple(step.card for step in steps[:told])
    plan = phrase("plan.play", "play the {card}", card=cards[0])
    for at in range(1, told):
        plan = _leading_to(plan, steps[at - 1].before, steps[at])
    if steps[-1].after.reserve == table.reserve or table.reserve[-1] in cards:
        return Remark(plan, cards)
    top = table.reserve[-1]
    if told == len(steps):
        plan = phrase(
            "plan.refill", "{plan}, and the reserve's {card} fills the gap", plan=plan, card=top
        )
    else:
        plan = counted_phrase(
            "plan.more",
            "{plan}, and {count} more move frees the reserve's {card}",
            "{plan}, and {count} more moves free the reserve's {card}",
            count=len(steps) - told,
            plan=plan,
            card=top,
        )
    return Remark(plan, (*cards, top))


def _leading_to(plan: Phrase, earlier: Table, step: _Step) -> Phrase:
    """`plan`, and what its last move, made at `earlier`, does for `step`."""
    card, column = step.card, step.move.column
    if card in earlier.waste + earlier.stock and card not in within_reach(earlier):
        return phrase(
            "plan.reach", "{plan}, which brings the {card} into reach", plan=plan, card=card
        )
    if column is None:
        had_a_place = earlier.foundation_for(card) is not None
    else:
        had_a_place = card in earlier.cards_fitting(earlier.columns[column])
    if had_a_place:
        return phrase("plan.then", "{plan}; then play the {card}", plan=plan, card=card)
    if card in earlier.reserve:
        return phrase(
            "plan.frees", "{plan}, which frees the reserve's {card}", plan=plan, card=card
        )
    return phrase("plan.place", "{plan}, which makes a place for the {card}", plan=plan, card=card)


def why_it_loses(
    table: Table, play: Line, better: Line, unseen: Collection[Card] = (), briefly: bool = False
) -> Remark | None:
    """The first thing that the line `better` does, and that cannot be done after `play`.

    That is one move, with the turns that lead to it. Unless it is told `briefly`, a card that is
    missed comes with its purpose.
    """
    tried, move, steps = table.play(*play), play[-1], _steps(table, better)
    for step in steps:
        turned = _turned_for(step, tried)
        if further := turned and _copying(step, turned, move.card):
            tried = further
            continue
        remark = _obstacle(step, tried) if turned else _missed(step.card, move.card)
        fullest = remark if turned or briefly else _with_purpose(remark, step, steps)
        told = (each for each in (fullest, remark) if set(each.cards).isdisjoint(unseen))
        return next(told, None) or _in_secret(step, move.card)
    return None


def _with_purpose(missed: Remark, step: _Step, later: Iterator[_Step]) -> Remark:
    """`missed`, and the first card that the line goes on to lay on that of `step`."""
    why, went_home = missed.words, step.move.column is None
    for card, move, before, _ in islice(later, _FARTHEST_USE):
        if card in missed.cards:
            continue
        if move.column is not None and before.columns[move.column][-1:] == (step.card,):
            words = phrase("why.to-hold", "{why}: it has to hold the {card}", why=why, card=card)
        elif went_home and move.column is None and card.suit is step.card.suit:
            words = phrase(
                "why.to-lead", "{why}: the {card} has to follow it home", why=why, card=card
            )
        else:
            continue
        return Remark(words, (*missed.cards, card))
    return missed


def _turned_for(step: _Step, table: Table) -> Table | None:
    """`table` with the step's card on top of the waste, if it has to get there, and can in time."""
    if step.card not in table.waste + table.stock:
        return table
    if (turns := within_reach(table).get(step.card)) is None:
        return None
    table = table.play(*turns)
    return table if (table.redeals_left or 0) >= (step.before.redeals_left or 0) else None


def _copying(step: _Step, table: Table, played: Card | None) -> Table | None:
    """`table` with the step's card where the step puts it, if it can go there."""
    card, column, moves = step.card, step.move.column, [step.move]
    if column is not None:
        end = step.before.columns[column][-1:]
        places = [at for at, pile in enumerate(table.columns) if pile[-1:] == end]
        moves = [Move.to_column(card, at) for at in places]
    if moves and table.is_legal(moves[0]):
        return table.play(moves[0])
    # The card that was played needs no place now. What it spoils will show later.
    return table if card is played and (column is not None or _is_home(card, table)) else None


def _missed(card: Card, played: Card | None) -> Remark:
    if not played:
        words = phrase(
            "why.passed",
            "turning the stock passes over the {card}, and it does not come up again in time",
            card=card,
        )
        return Remark(words, (card,))
    words = phrase(
        "why.out-of-reach",
        "taking the {card} now shifts the stock, so the {other_card} is out of reach when you "
        "need it",
        card=played,
        other_card=card,
    )
    return Remark(words, (played, card))


def _obstacle(step: _Step, table: Table) -> Remark:
    """What keeps the step's card from its place at `table`."""
    card = step.card
    if (column := step.move.column) is None:
        if cover := _cover_of(card, table):
            words = phrase(
                "why.covers",
                "the {card} covers the {other_card}, which has to go home",
                card=cover,
                other_card=card,
            )
            return Remark(words, (cover, card))
    elif pile := step.before.columns[column]:
        if found := _no_place(card, pile[-1], table):
            return found
    elif () not in table.columns:
        words = phrase("why.space", "you need an empty column for the {card}", card=card)
        return Remark(words, (card,))
    words = phrase("why.blocks", "this move blocks the {card}, which you need to play", card=card)
    return Remark(words, (card,))


def _no_place(card: Card, holder: Card, table: Table) -> Remark | None:
    if cover := _cover_of(holder, table):
        words = phrase(
            "why.place-taken",
            "the {card} takes the place on the {holder_card} that you need for the {other_card}",
            card=cover,
            holder_card=holder,
            other_card=card,
        )
        return Remark(words, (cover, holder, card))
    if not _is_home(holder, table):
        return None
    words = phrase(
        "why.home-too-soon",
        "the {card} goes home too soon: you need it to hold the {other_card}",
        card=holder,
        other_card=card,
    )
    return Remark(words, (holder, card))


def _in_secret(step: _Step, played: Card | None) -> Remark:
    column = step.move.column
    if played and column is not None and step.before.columns[column][-1:] == (played,):
        words = phrase(
            "why.hold-unseen",
            "you need the {card} to hold a card that you have not seen",
            card=played,
        )
        return Remark(words, (played,))
    return Remark(phrase("why.unseen", "this move blocks a card that you have not seen"))


def _is_home(card: Card, table: Table) -> bool:
    return any(card in pile for pile in table.foundations)


def _cover_of(card: Card, table: Table) -> Card | None:
    covers = (pile[pile.index(card) + 1] for pile in table.columns if card in pile[:-1])
    return next(covers, None)
