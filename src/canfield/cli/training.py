"""`canfield review`, `analyse` and `puzzle`: the commands that teach."""

from functools import partial
from operator import itemgetter
from random import Random

import click

from canfield.cli import options
from canfield.cli.batches import Batch, batch_options
from canfield.cli.output import Answer, deal_name, fail, game_keys, place, say, say_json, wrapped
from canfield.coach import puzzles
from canfield.coach import review as reviews
from canfield.coach.graph import Point
from canfield.engine.coaching import describe_point
from canfield.game import Game
from canfield.game.links import parse_date
from canfield.game.words import counted
from canfield.research import analysis
from canfield.version import VERSION

_text = itemgetter("text")


@options.deal_command
@batch_options
@options.flag("--graph", help="Also the chance of winning through the game.")
def review(batch: Batch, graph: bool) -> None:
    """Say where a game was lost, and why.

    A file may be a player's exported record, or the games of autoplay or evaluate.
    """
    batch.answer(partial(_reviewed, graph), _text, _in_a_list, "verdict", played_out=True)
    batch.finish()


def _reviewed(with_graph: bool, game: Game) -> Answer:
    found = reviews.review(game)
    points = found.graph if with_graph else ()
    return game_keys(game) | {
        "text": "\n".join([str(found), *_graph_lines(game, points)]),
        "verdict": found.verdict,
        "losing_move": found.losing_move,
        "blame": found.blame,
        "why": found.why,
        "cards": list(map(str, found.cards)),
        "better": list(map(str, found.better)),
        **({"graph": [describe_point(point) for point in points]} if with_graph else {}),
    }


def _graph_lines(game: Game, points: tuple[Point, ...]) -> list[str]:
    lines, last = [], None
    for point in points:
        if point.shown:
            step = f"showed {' '.join(card.label for card in point.shown)}"
        else:
            step = str(game.moves[point.played - 1]) if point.played else "the deal"
        mark = f"  a mistake, which lost {point.lost:.0%}" if point.good else ""
        if point.chance != last or mark:
            figure = f"{point.chance:>4.0%} ± {point.error:<4.0%}"
            bar = "#" * round(20 * point.chance)
            lines.append(f"{point.played:>4} {figure} {bar:<20} {step}{mark}")
        last = point.chance
    return lines


def _in_a_list(answer: Answer) -> str:
    return f"{place(answer)}: {deal_name(answer)}\n{answer['text']}\n"


@options.deal_command
@batch_options
@options.number(
    "--orders", most=10**6, default=analysis.ORDERS, help="Orders of the unseen cards to try."
)
@options.seed
def analyse(batch: Batch, orders: int, seed: int) -> None:
    """Give each legal move its verdict, and its chance on the cards seen.

    Write ?? in a deal line for each card that you have not seen. Ctrl-C prints the figures so far.
    """
    job, in_workers = partial(_analysed, orders, seed, not batch.files), bool(batch.files)
    ends = batch.answer(job, _text, _in_a_list, "interrupted", gently=in_workers, partly_known=True)
    if ends[True]:
        raise KeyboardInterrupt
    batch.finish()


def _analysed(orders: int, seed: int, progress: bool, game: Game) -> Answer:
    found = analysis.analyse(game, orders=orders, seed=seed, progress=progress)
    tried = f"Each was tried on {counted(found.orders, 'order')} of the unseen cards"
    method = f"{tried}, under {game.rules}, with seed {seed}, by canfield {VERSION}."
    choices = [
        {
            "move": str(each.move),
            "verdict": each.verdict,
            "chance": round(each.chance, 4),
            "error": round(each.error, 4),
        }
        for each in found.choices
    ]
    return game_keys(game) | {
        "text": f"{found}\n\n{method}" if choices else str(found),
        "choices": choices,
        "orders": found.orders,
        "interrupted": found.interrupted,
        "seed": seed,
        "release": VERSION,
    }


@options.command
@options.number("--count", "-n", default=1, help="How many puzzles.")
@options.number("--level", most=puzzles.LEVELS[-1], help="From 1 to 5, or any.")
@click.option("--seed", metavar="S", type=int, help="One seed always gives the same puzzles.")
@click.option("--daily", metavar="YYYY-MM-DD", help="The daily puzzle of a date.")
@options.as_json
def puzzle(
    count: int, level: int | None, seed: int | None, daily: str | None, as_json: bool
) -> None:
    """Set a puzzle: free the reserve's top card, with the whole stock seen."""
    numbers = puzzles.numbers(level)
    if daily is not None:
        if level or seed is not None or count > 1:
            fail("--daily gives that day's one puzzle: leave out --count, --level and --seed")
        with options.refusing_bad_input(as_json):
            numbers = [puzzles.daily(parse_date(daily))]
    if count > len(numbers):
        fail(f"--count may be {len(numbers):,} at most, which is all of those puzzles")
    for found in map(puzzles.puzzle, Random(seed).sample(numbers, count)):
        solution = list(map(str, found.solution))
        if as_json:
            say_json(game_keys(found.game) | {"level": found.level, "solution": solution})
            continue
        table = found.game.table
        say(f"Level {found.level}: free the reserve's {table.reserve[-1].label}.\n\n{table}\n")
        for name, pile in ("Waste, top last", table.waste), ("Stock, next first", table.stock):
            say(f"{name}: {' '.join(card.label for card in pile) or 'none'}")
        say(f"\n{found.game.link()}\n\nA solution:\n{wrapped(solution)}\n")
