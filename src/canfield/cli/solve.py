"""`canfield solve`."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

from canfield.cli import options
from canfield.cli.batches import Batch
from canfield.cli.check import check_verdicts
from canfield.cli.output import (
    Answer,
    deal_name,
    duration,
    fail,
    game_keys,
    place,
    say,
    say_json,
    verdict_text,
    wrapped,
)
from canfield.game import CLASSIC, Game, Rules
from canfield.game.words import counted
from canfield.research.limits import Limits
from canfield.solver import DEFAULT_MEMORY_MB, Verdict


def solve(
    deal: options.DealWords = None,
    files: options.Files = None,
    rules: options.RulesOption = None,
    moves: options.Moves = "",
    timeout: options.Timeout = None,
    memory: options.Memory = DEFAULT_MEMORY_MB,
    max_positions: options.MaxPositions = None,
    jobs: options.Jobs = None,
    short: Annotated[
        bool, typer.Option("--short", help="Go on looking for a shorter win, up to the limits.")
    ] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Compare with the known verdicts in a CSV.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Find a win, or prove that there is none.

    The verdict is winnable, with the moves; unwinnable, which is a proof; or unknown, if the
    search reached a limit.
    """
    limits = options.limits_from(timeout, memory, max_positions)
    solved = partial(_solved, limits, short)
    if check and (deal or not files):
        fail("--check needs --file before each file, and no deal")
    options.need_deal_or_files(deal, files)
    if not files:
        game = options.game_from(deal, rules, moves, as_json)
        answer = solved(game)
        say_json(answer) if as_json else say(_in_full(answer, limits, len(game.moves), short))
        return
    if moves:
        fail("--moves goes with one deal, not with --file")
    batch = Batch(files, jobs, as_json)
    if check:
        check_verdicts(batch, solved, rules, as_json)
    else:
        _solve_files(batch, rules or CLASSIC, solved, as_json)


def _solve_files(
    batch: Batch, rules: Rules, solved: Callable[[Game], Answer], as_json: bool
) -> None:
    counts = batch.run_games(solved, rules, _in_brief, count_by="verdict")
    if counts and not as_json:
        verdicts = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in Verdict)
        say(f"\n{counted(counts.total(), 'deal')} under {rules}: {verdicts}")
    batch.finish()


def _solved(limits: Limits, short: bool, game: Game) -> Answer:
    solution = limits.solve(game, short)
    return game_keys(game) | {
        "verdict": solution.verdict.value,
        "moves": list(map(str, solution.moves)),
        "shortest": solution.shortest,
        "positions": solution.positions,
        "seconds": round(solution.seconds, 6),
    }


def _in_brief(answer: Answer) -> str:
    length = counted(len(answer["moves"]), "move") if answer["moves"] else ""
    return (
        f"{place(answer, 5)} {deal_name(answer):<15} {verdict_text(answer['verdict'], 10)} "
        f"{length:>9} {counted(answer['positions'], 'position'):>21} "
        f"{duration(answer['seconds']):>9}{'  shortest' if answer['shortest'] else ''}"
    )


def _in_full(answer: Answer, limits: Limits, played: int, short: bool) -> str:
    subject = f"Deal {answer['number']}" if answer["number"] else "This deal"
    if played:
        subject += f", after {counted(played, 'move')},"
    verdict = f"{subject} is {verdict_text(answer['verdict'])} under {answer['rules']}"
    effort = f"Searched {counted(answer['positions'], 'position')} in {duration(answer['seconds'])}"
    if answer["verdict"] == Verdict.UNKNOWN:
        return (
            f"{verdict}: the search reached a limit ({limits}).\n"
            f"{effort}. More time or memory may decide it."
        )
    if answer["verdict"] == Verdict.UNWINNABLE:
        return f"{verdict}: no line of play wins.\n{effort}."
    if not answer["moves"]:
        return f"{verdict}: it is won already."
    length = counted(len(answer["moves"]), "move")
    win = f"{verdict}, in {length}:\n\n{wrapped(answer['moves'])}\n\n{effort}."
    if answer["shortest"]:
        return f"{win} This is the shortest win."
    return f"{win} A win in fewer moves is not ruled out." if short else win
