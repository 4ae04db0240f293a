"""Make the puzzles: python -m tools.puzzles src/canfield/coach/data/puzzles.json

A record names a puzzle by its place in the file, and so does each date. So once a file has been
released, only add to its end.
"""

import json
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

from canfield.coach.explaining import why_it_loses, within_reach
from canfield.coach.players import PlainPlayer
from canfield.coach.puzzles import FIRST_LOOK, LEVELS, VERSION, with_turns
from canfield.coach.view import View
from canfield.coach.wins import Line
from canfield.game import Deal, Table, format_moves
from canfield.solver import solve
from canfield.solver.plans import shortest_plans

EACH_LEVEL = 200
FIRST_DEAL = 40_000_001
VALUES = ("card", "other_card", "holder_card")  # of a phrase, in the order that a trap has them
_FEWEST_IN_RESERVE = 6  # Later positions take longer to write down, and teach no more.


def level_of(cards: int, has_traps: bool, tempts: bool) -> int | None:
    """By the cards to play, and by whether playing whatever comes first goes wrong."""
    if cards in (2, 3):
        return cards - 1 if has_traps or cards == 2 else None
    return min(cards - 1, LEVELS[-1]) if cards > 3 and has_traps and tempts else None


def solution_from(table: Table) -> Line:
    """The card moves of a shortest plan that keeps the game winnable, if one does."""
    plans, _ = shortest_plans(table, 300)
    for plan in plans:
        if len(plan.steps) > len(plans[0].steps):
            break
        cards = tuple(move for move in plan.moves(table) if move.card)
        # A plan may also shift runs about, and then another could be shorter.
        if len(cards) == len(plan.steps):
            end = table.play(*with_turns(table, cards))
            if solve(end, timeout=None, max_positions=10_000).moves:
                return cards
    return ()


def plays(table: Table) -> Iterator[Line]:
    """Every move of a card, each with the turns that lead to it."""
    yield from ((it,) for it in table.legal_moves() if it.card and it.card not in table.waste)
    for card, turns in within_reach(table).items():
        yield from ((*turns, move) for move in table.play(*turns).moves_of([card]))


def is_stuck(table: Table) -> bool:
    """Whether it is proved that the reserve's top card can never be freed."""
    return not shortest_plans(table, 30)[0] and shortest_plans(table, 600) == ([], True)


def traps(table: Table, solution: Line) -> Iterator[list[int | str]]:
    """The wrong moves along `solution`, with why they are wrong."""
    for done in range(len(solution)):
        better = with_turns(table, solution[done:])
        for play in plays(table):
            after = table.play(*play)
            if play[-1] != solution[done] and after.reserve == table.reserve and is_stuck(after):
                why = why_it_loses(table, play, better, briefly=True)
                assert why, "a solution cannot be copied where the card cannot be freed"
                code, values = why.words.coded["code"], why.words.coded["values"]
                cards = (str(values[name]) for name in VALUES if name in values)
                yield [done, str(play[-1]), code, *cards]
        table = table.play(*with_turns(table, solution[done : done + 1]))


def found_in(number: int, wanted: set[int]) -> Iterator[tuple[int, list[object]]]:
    """At most one puzzle of a deal, so that none gives another away."""
    table = Table.from_deal(Deal.from_number(number)).play(*FIRST_LOOK)
    played: Line = ()
    while len(table.reserve) >= _FEWEST_IN_RESERVE and (solution := solution_from(table)):
        if level_of(len(solution), True, True) in wanted:
            plain = PlainPlayer(misses=0)(View.of_table(table, redealt=True), Random(0))
            tempts = table.play(*plain).reserve == table.reserve
            if level_of(len(solution), True, tempts):
                wrong = list(traps(table, solution))
                if level := level_of(len(solution), bool(wrong), tempts):
                    yield (
                        level,
                        [level, number, format_moves(played), format_moves(solution), wrong],
                    )
                    return
        table, played = table.play(*with_turns(table, solution)), played + solution


def main(path: str) -> None:
    levels: dict[int, list[object]] = {level: [] for level in LEVELS}
    for number in count(FIRST_DEAL):
        if not (wanted := {level for level in LEVELS if len(levels[level]) < EACH_LEVEL}):
            break
        for level, row in found_in(number, wanted):
            levels[level].append(row)
        if number % 500 == 0:
            print(number, [len(rows) for rows in levels.values()], flush=True)
    # The levels take turns, since the daily puzzle goes through the file in order.
    puzzles = [row for rows in zip(*levels.values(), strict=True) for row in rows]
    stored = {"version": VERSION, "puzzles": puzzles}
    Path(path).write_text(json.dumps(stored, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
