"""What surveys and evaluations share: which deals are run, and where."""

from collections.abc import Callable, Generator, Iterable, Sequence
from functools import partial
from numbers import Real
from typing import Any

from canfield.game import Deal, NotationError, Rules
from canfield.game.checks import as_int, as_tuple, whole_number, wrong_type
from canfield.game.deals import LAST_NUMBER
from canfield.processes import spread

# A deal's number, or its line if it has none.
DealName = int | str
Deals = Iterable[int | str | Deal]
# Runs a job on deals, somewhere, and gives the results in lists.
Runner = Callable[[Callable[[Any], Any], Iterable[Any]], Generator[list[Any], None, None]]


def deal_names(deals: Deals) -> Sequence[DealName]:
    """The deals that a caller gave, checked before any work is done. A range stays a range.

    Each comes once, for a deal that is counted twice would make a share look surer than it is.
    """
    names: Sequence[DealName]
    if isinstance(deals, range):
        names = deals
        for end in (*deals[:1], *deals[-1:]):
            name_of(end)
    else:
        wanted = "several deals, such as range(1, 1001) or [1729]"
        names = tuple(dict.fromkeys(map(name_of, as_tuple("deals", wanted, deals))))
        if len(set(map(type, names))) > 1:  # A line may be that of one of the numbers.
            lines = {str(named(name)) for name in names if isinstance(name, int)}
            names = tuple(name for name in names if name not in lines)
    if not names:
        raise ValueError("deals is empty: give at least one")
    return names


def name_of(deal: int | str | Deal) -> DealName:
    if (number := whole_number(deal)) is not None and 1 <= number <= LAST_NUMBER:
        return number
    if not isinstance(deal, Real | str | Deal):
        raise wrong_type("each deal", "a deal number, a deal line or a Deal", deal)
    try:
        deal = deal if isinstance(deal, Deal) else named(deal)
    except NotationError as error:
        raise NotationError(f"deals holds {deal!r:.40}: {error}") from None
    return deal.number or str(deal)


def named(name: DealName) -> Deal:
    return Deal.parse(name) if isinstance(name, str) else Deal.from_number(name)


def as_rules(rules: Rules | str) -> Rules:
    if not isinstance(rules, Rules | str):
        raise wrong_type("rules", "Rules, or their notation", rules)
    return Rules.parse(rules) if isinstance(rules, str) else rules


def runner_for(jobs: int | None, scheduler: object = None, *, for_games: bool = False) -> Runner:
    """The caller's own process, others on this machine, or a Dask cluster.

    Games come in order where they can, so that the same fault is always the first.
    """
    jobs = None if jobs is None else as_int("jobs", jobs, 1)
    if scheduler is None and jobs == 1:
        return lambda job, names: ([job(name)] for name in names)
    if scheduler is None:
        return partial(spread, jobs=jobs, ordered=for_games)
    try:
        from canfield.research.cluster import on_cluster
    except ImportError as error:
        advice = "a scheduler needs Dask: install canfield with its extra, as 'canfield[dask]'"
        raise ImportError(advice) from error
    return partial(on_cluster, scheduler, apart=for_games)
