"""`canfield solve`."""

import signal
from collections.abc import Sequence
from functools import partial
from threading import Event

from canfield.cli import options
from canfield.cli.batches import Batch
from canfield.cli.check import check_verdicts
from canfield.cli.output import (
    Answer,
    deal_name,
    duration,
    fail,
    game_keys,
    mention,
    place,
    say,
    say_json,
    verdict_text,
    wrapped,
)
from canfield.game import Game, Rules
from canfield.game.words import counted
from canfield.research.limits import Limits
from canfield.solver import Solution, Verdict
from canfield.version import VERSION


@options.deal_command
@options.deal
@options.files
@options.rules
@options.moves
@options.timeout
@options.memory
@options.max_positions
@options.jobs
@options.flag("--short", help="Go on looking for a shorter win, up to the limits.")
@options.flag("--plain", help="Take no shortcuts: far slower, to confirm a loss.")
@options.flag("--check", help="Compare with the known verdicts in the files.")
@options.as_json
def solve(
    deal: Sequence[str],
    files: Sequence[str],
    rules: Rules | None,
    moves: str | None,
    timeout: float | None,
    memory: int,
    max_positions: int | None,
    jobs: int | None,
    short: bool,
    plain: bool,
    check: bool,
    as_json: bool,
) -> None:
    """Find a win, or prove that there is none.

    The verdict is winnable, with the moves; unwinnable, which is a proof; or unknown, if the
    search reached a limit.
    """
    limits = options.limits_from(timeout, memory, max_positions)
    solved = partial(_solved, limits, short, plain)
    if check and (deal or moves is not None or not files):
        fail("--check needs --file before each file, and no deal or moves")
    options.need_deal_or_files(deal, files)
    if not files:
        _solve_one(options.game_from(deal, rules, moves, as_json), limits, short, plain, as_json)
    elif check:
        check_verdicts(Batch(files, jobs, as_json), solved, rules, as_json)
    else:
        batch = Batch(files, jobs, as_json)
        counts = batch.run_games(solved, rules, moves, _in_brief, "rules", "verdict")
        for at, name in enumerate(() if as_json else dict.fromkeys(name for name, _ in counts)):
            verdicts = ", ".join(f"{counts[name, verdict]:,} {verdict}" for verdict in Verdict)
            deals = counted(sum(counts[name, verdict] for verdict in Verdict), "deal")
            say("\n" * (at == 0) + f"{deals} under {name}: {verdicts}")
        batch.finish()


def _solve_one(game: Game, limits: Limits, short: bool, plain: bool, as_json: bool) -> None:
    """Once there is a win to lose, Ctrl-C only ends the search for a shorter one."""
    stopped, usual = Event(), signal.getsignal(signal.SIGINT)

    def on_win(first: Solution) -> None:
        signal.signal(signal.SIGINT, lambda *_: stopped.set())
        length = counted(len(first.moves), "move")
        mention(f"winnable, in {length}. Looking for fewer: Ctrl-C prints the best so far")

    try:
        solution = limits.solve(
            game, short=short, plain=plain, cancelled=stopped.is_set, on_win=on_win
        )
    finally:
        signal.signal(signal.SIGINT, usual)
    answer = _keys(game, limits, solution)
    say_json(answer) if as_json else say(_in_full(answer, limits, short))
    if stopped.is_set():
        raise KeyboardInterrupt


def _solved(limits: Limits, short: bool, plain: bool, game: Game) -> Answer:
    return _keys(game, limits, limits.solve(game, short=short, plain=plain))


def _keys(game: Game, limits: Limits, solution: Solution) -> Answer:
    return game_keys(game) | {
        "verdict": solution.verdict.value,
        "moves": list(map(str, solution.moves)),
        "shortest": solution.shortest,
        "positions": solution.positions,
        "seconds": round(solution.seconds, 6),
        **limits._asdict(),
        "release": VERSION,
    }


def _in_brief(answer: Answer) -> str:
    length = counted(len(answer["moves"]), "move") if answer["moves"] else ""
    return (
        f"{place(answer, 5)} {verdict_text(answer['verdict'], 10)} "
        f"{length:>9} {counted(answer['positions'], 'position'):>21} "
        f"{duration(answer['seconds']):>9}  {deal_name(answer)}"
        f"{', the shortest win' if answer['shortest'] else ''}"
    )


def _in_full(answer: Answer, limits: Limits, short: bool) -> str:
    subject = f"Deal {answer['number']}" if answer["number"] else "This deal"
    if played := len(answer["played"]):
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
