"""`canfield solve`."""

from functools import partial
from typing import Any

from canfield.cli import options
from canfield.cli.batches import Batch, batch_options
from canfield.cli.check import check_verdicts
from canfield.cli.output import (
    Answer,
    deal_name,
    duration,
    game_keys,
    mention,
    place,
    verdict_text,
    wrapped,
)
from canfield.game import Game
from canfield.game.words import counted
from canfield.processes import STOPPING
from canfield.research.limits import Limits
from canfield.solver import Solution, Verdict
from canfield.version import VERSION


@options.deal_command
@batch_options
@options.limits
@options.flag("--short", help="Go on looking for a shorter win, up to the limits.")
@options.flag("--plain", help="Take no shortcuts: far slower, to confirm a loss.")
@options.flag("--check", help="Compare with the known verdicts in the files.")
def solve(batch: Batch, limits: Limits, short: bool, plain: bool, check: bool) -> None:
    """Find a win, or prove that there is none.

    The verdict is winnable, with the moves; unwinnable, which is a proof; or unknown, if the
    search reached a limit.
    """
    on_win = _announce if batch.deal else None
    solved = partial(_solved, limits, short=short, plain=plain, on_win=on_win)
    if check:
        check_verdicts(batch, solved)
        return
    in_full = partial(_in_full, limits=limits, short=short)
    counts = batch.answer(solved, in_full, _in_brief, "rules", "verdict", gently=short)
    totals = []
    for name in dict.fromkeys(name for name, _ in counts):
        verdicts = ", ".join(f"{counts[name, verdict]:,} {verdict}" for verdict in Verdict)
        deals = counted(sum(counts[name, verdict] for verdict in Verdict), "deal")
        totals.append(f"{deals} under {name}: {verdicts}")
    batch.finish("\n".join(totals))


def _announce(first: Solution) -> None:
    length = counted(len(first.moves), "move")
    mention(f"winnable, in {length}. Looking for fewer: Ctrl-C prints the best so far")


def _solved(limits: Limits, game: Game, **how: Any) -> Answer:
    solution = limits.solve(game, cancelled=STOPPING.is_set, **how)
    if STOPPING.is_set() and solution.verdict is Verdict.UNKNOWN:
        raise KeyboardInterrupt  # It reached no limit, so it has no answer.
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
