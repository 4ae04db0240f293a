"""Which board, easier games and searches suit a table. Each shortcut's conditions are here."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from canfield.game import Rules, Table
from canfield.game.rules import OPTIONS
from canfield.solver.allowance import Allowance
from canfield.solver.beam import Beam
from canfield.solver.board import Board
from canfield.solver.colour_board import ColourBoard
from canfield.solver.column_board import ColumnBoard
from canfield.solver.costs import AnyWin
from canfield.solver.last_pass import LastPassMemo
from canfield.solver.layout import Layout
from canfield.solver.memo import Memo, ReachMemo
from canfield.solver.open_board import OpenBoard
from canfield.solver.packing import has_redeals_to_spare
from canfield.solver.quick_losses import Deadlocks, FewRedeals
from canfield.solver.rank_board import RankBoard
from canfield.solver.search import EasierGame, Either, Search

# The options for which every shortcut has been argued, or which change only the deal or what shows.
ARGUED_OPTIONS = {
    *("take_back", "wrap", "draw", "passes", "columns", "build", "move", "refill", "spaces"),
    *("reserve", "open_reserve", "base"),
}
# Those that `ColumnBoard` plays by. A new one goes here first, and so gets the plain search.
PLAYED_OPTIONS = {*ARGUED_OPTIONS}

SAFE_ROUNDS = 4  # No more cards than this are wanted at home.


class Method(NamedTuple):
    """How to solve a table. `race` gives the searches and the beams their turns."""

    board: Board
    searches: tuple[Search, ...]  # They share a memo. A second one also asks a looser game.
    # Makes a beam, given its allowance, width, positions of a kind, and a variation.
    beam: Callable[[Allowance, int, int, int], Beam] | None = None
    head_start: int = 0  # the positions that the search has before the first beam


def method_for(table: Table, allowance: Allowance, plain: bool = False) -> Method:
    layout, traits = Layout(table), traits_of(table.rules)
    if plain or not traits.is_argued:
        board = ColumnBoard(layout, table.rules)
        return Method(board, (Search(board, Memo(allowance), allowance),))

    def open_games(rules: Rules, looser: Sequence[Search] = ()) -> list[Search]:
        """Each asks its `looser` match at once, and when stuck the one before: it has more open."""
        kind = traits_of(rules).board
        games: list[Search] = []
        for level, turned in enumerate(_turned_in_open_games(table, kind)):
            board = (kind if kind is ColourBoard else OpenBoard)(layout, rules, SAFE_ROUNDS, turned)
            at_once = looser[level] if looser else None
            games.append(Search(board, ReachMemo(allowance), allowance, at_once, _last(games)))
        return games

    def search_under(rules: Rules, stuck: Search | None) -> Search:
        kind = traits_of(rules).board
        board = kind(layout, rules, SAFE_ROUNDS)
        shares_losses = table.redeals_left == 0 and kind is not ColourBoard
        memo = LastPassMemo(allowance, board) if shares_losses else ReachMemo(allowance)
        quick = Deadlocks() if rules.move == "column" else None
        if not (has_redeals_to_spare(table) or rules.take_back):
            return Search(board, memo, allowance, _either(quick, FewRedeals(layout, rules)), stuck)
        return Search(board, memo, allowance, quick, stuck)

    def beam(allowance: Allowance, width: int, lookalikes: int, variation: int) -> Beam:
        cost = AnyWin(layout, variation, can_tangle=table.rules.move != "any")
        memo = ReachMemo(allowance)
        return Beam(lone.board, cost, memo, allowance, width, lookalikes, easier=lone.at_once)

    looser_games = open_games(traits.looser) if traits.looser else []
    lone = search_under(table.rules, _last(open_games(table.rules, looser_games)))
    # Where only whole columns move, the looser game is worth asking only with open cards.
    if not traits.looser or table.rules.move == "column":
        # With open games on the quickest board, depth first decides most deals at once.
        is_quick = traits.board is ColourBoard and lone.when_stuck
        return Method(lone.board, (lone,), beam, 2000 if is_quick else 0)
    at_once = _either(lone.at_once, search_under(traits.looser, _last(looser_games)))
    # It is there to find wins, and open games on real columns would only slow it.
    guided = Search(lone.board, lone.memo, allowance, at_once)
    return Method(lone.board, (lone, guided), beam)


def _either(first: EasierGame | None, second: EasierGame) -> EasierGame:
    return Either(first, second) if first else second


def _last(games: Sequence[Search]) -> Search | None:
    return games[-1] if games else None


def _turned_in_open_games(table: Table, kind: type[Board]) -> list[int]:
    """How many cards of the stock each turns, the easiest first. These search fewest positions."""
    if kind is RankBoard:
        return []
    if table.redeals_left is None:
        counts = [0] if table.rules.draw == 1 else [3, 9, 21]
    else:  # These games have no limit on passes, so they prove little where the limit is tight.
        counts = [9] if table.redeals_left >= 4 else []
    return [turned for turned in counts if turned < len(table.waste) + len(table.stock)]


def board_for(table: Table, safe_rounds: int = 0) -> Board:
    """The quickest board that is right for `table`."""
    traits = traits_of(table.rules)
    return traits.board(Layout(table), table.rules, safe_rounds if traits.is_argued else 0)


def without_take_back(table: Table) -> Table:
    if not table.rules.take_back:
        return table
    return replace(table, rules=replace(table.rules, take_back=False))


class Traits(NamedTuple):
    """What follows from the rules alone."""

    is_played: bool  # If not, the boards play another game, and only a replayed win counts.
    is_argued: bool
    board: type[Board]
    # The rules that let any run move and fill a space, if those have a quicker board. Every legal
    # move stays legal, so they make an easier game.
    looser: Rules | None


@lru_cache
def traits_of(rules: Rules) -> Traits:
    options = OPTIONS.values()
    changed = {each.field for each in options if getattr(rules, each.field) != each.default}
    is_played, is_argued = changed <= PLAYED_OPTIONS, changed <= ARGUED_OPTIONS
    with_twins: type[Board] | None = None
    if is_argued and not changed & {"columns", "build"}:
        with_twins = ColourBoard
    elif is_argued and (rules.build, rules.refill) == ("any", "auto"):
        with_twins = RankBoard
    if not with_twins or not changed & {"move", "spaces"}:
        return Traits(is_played, is_argued, with_twins or ColumnBoard, None)
    looser = replace(rules, move="any", spaces="any")
    # Whole columns tangle round the wrap. The looser game is blind to that, and is seldom lost.
    is_useful = (rules.move, rules.wrap) != ("column", "full")
    return Traits(is_played, is_argued, ColumnBoard, looser if is_useful else None)
