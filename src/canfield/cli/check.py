"""`canfield solve --check`: comparing the solver with known verdicts."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from canfield.cli.batches import Batch
from canfield.cli.output import Answer, Status, deal_name, fail, mention, place, say
from canfield.game import CLASSIC, Game, NotationError, Rules
from canfield.game.words import counted, listed, quoted
from canfield.research.deal_files import Mention
from canfield.research.entries import Entry
from canfield.solver import Verdict

Solve = Callable[[Game], Answer]

_OUTCOMES = ("agree", "disagree", "undecided", "newly decided")
_VERDICTS = [verdict.value for verdict in Verdict]


def check_verdicts(batch: Batch, solve: Solve) -> None:
    if batch.deal or batch.moves is not None:
        fail("--check needs --file before each file, and no deal or moves")
    claims, check = partial(_claims, batch), partial(_check_claim, solve)
    counts = batch.run(claims, check, _if_in_doubt, "rules", "outcome")
    if counts and not batch.as_json:
        say(_summary(counts))
    if wrong := sum(count for (_, outcome), count in counts.items() if outcome == "disagree"):
        mention(counted(wrong, "disagreement"))
        sys.exit(Status.DISAGREEMENT)
    batch.finish()
    if not counts:
        fail(f"found no verdicts to check{f' under {batch.rules}' if batch.rules else ''}")
    if all(outcome == "undecided" for _, outcome in counts):
        fail("the check decided nothing: give it wider limits", Status.UNDECIDED)


def _claims(batch: Batch, entry: Entry, note: Mention) -> Iterator[Entry]:
    """An entry for each verdict of a row, with the cells `rules` and `verdict`."""
    cells, only = entry.cells, batch.rules
    if entry.fault:
        yield entry
        return
    if "deal" not in cells:
        claims = {}
    elif "verdict" in cells:
        if not (only or cells.get("rules")):
            note("a verdict with no rules beside it is checked under classic: --rules names others")
        claims = {cells.get("rules") or str(only or CLASSIC): cells["verdict"]}
    else:
        # A heading that is not rules, over a verdict, is a slip that must not pass unseen.
        claims = {n: v for n, v in cells.items() if _rules(n) or v.lower() in _VERDICTS}
    if not claims:
        yield entry._replace(
            fault="--check needs a CSV with a deal column, and either a verdict column or a column "
            "named after each set of rules; or else the JSON of solve"
        )
        return
    if batch.is_repeat(entry, note, "rules", "verdict"):
        return
    for rules, verdict in claims.items():
        if only is None or _rules(rules) in (only, None):
            yield entry._replace(cells={**cells, "rules": rules, "verdict": verdict})


@lru_cache(maxsize=256)
def _rules(text: str) -> Rules | None:
    try:
        return Rules.parse(text)
    except NotationError:
        return None


def _check_claim(solve: Solve, claim: Entry) -> Answer:
    game = claim.game()
    expected = claim.cells["verdict"].lower() or Verdict.UNKNOWN.value
    if expected not in _VERDICTS:
        raise NotationError(f"{quoted(expected)} is not a verdict: write {listed(_VERDICTS, 'or')}")
    answer = solve(game)
    return answer | {"expected": expected, "outcome": _outcome(expected, answer["verdict"])}


def _outcome(expected: str, verdict: str) -> str:
    if verdict == Verdict.UNKNOWN:
        return "undecided"
    if expected == Verdict.UNKNOWN:
        return "newly decided"
    return "agree" if verdict == expected else "disagree"


def _if_in_doubt(answer: Answer) -> str:
    if answer["outcome"] not in ("disagree", "undecided"):
        return ""
    return (
        f"{answer['outcome']}: {place(answer)}, {deal_name(answer)}: "
        f"the file says {answer['expected']}, and the solver says {answer['verdict']}"
    )


def _summary(counts: Counter[tuple[str, str]]) -> str:
    rows = {rules: [f"{counts[rules, name]:,}" for name in _OUTCOMES] for rules, _ in counts}
    width = max(map(len, ["rules", *rows]))
    return "\n".join(
        rules.ljust(width) + "".join(cell.rjust(15) for cell in cells)
        for rules, cells in [("rules", _OUTCOMES), *rows.items()]
    )
