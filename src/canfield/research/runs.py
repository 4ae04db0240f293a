"""What surveys and evaluations share: which deals are run, and where."""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from numbers import Real
from typing import Any

from canfield.game import Deal, NotationError, Rules
from canfield.game.deals import LAST_NUMBER
from canfield.game.errors import as_int, as_tuple, whole_number, wrong_type
from canfield.processes import spread

# A deal's number, or its line if it has none.
DealName = int | str
Deals = Iterable[int | str | Deal]


@dataclass(frozen=True)
class Runner:
    """Runs a job on deals: in the caller's own process, in others, or on a Dask cluster."""

    jobs: int | None
    scheduler: object

    def __call__(
        self, job: Callable[[Any], Any], names: Iterable[Any], *, games: bool = False
    ) -> Generator[list[Any], None, None]:
        """`games` come in order where they can, so that the same fault is always the first."""
        if self.scheduler is not None:
            from canfield.research.cluster import on_cluster

            return on_cluster(self.scheduler, job, names, apart=games)
        if self.jobs == 1:
            return ([job(name)] for name in names)
        return spread(job, names, self.jobs, ordered=games)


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


def runner_for(jobs: int | None, scheduler: object) -> Runner:
    if scheduler is not None and not find_spec("distributed"):
        raise ImportError("a scheduler needs Dask: install canfield with its extra, canfield[dask]")
    return Runner(None if jobs is None else as_int("jobs", jobs, 1), scheduler)
