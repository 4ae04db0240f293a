"""What `evaluate` found: the wins, the solver's ceiling, and how two strategies compare."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from canfield.game import Deal, Game, Rules
from canfield.game.errors import wrong_type
from canfield.game.words import counted
from canfield.research.intervals import Interval, paired, span, wilson
from canfield.research.limits import Limits
from canfield.research.playing import Result
from canfield.research.runs import name_of, named
from canfield.research.survey import Survey, survey, tally_of
from canfield.solver import Verdict
from canfield.version import VERSION

# A limit in positions gives the same ceiling on every machine.
CEILING = Limits(timeout=None, max_positions=200_000)


@dataclass(frozen=True, repr=False)
class Report:
    """How a strategy did. `results` has each game, in the order of the deals."""

    rules: Rules
    seed: int
    max_visits: int
    results: tuple[Result, ...]
    _jobs: int | None = field(compare=False)
    release = VERSION

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return sum(result.won for result in self.results)

    @property
    def circled(self) -> int:
        """The games that were lost by going round in circles."""
        return sum(result.ending == "circled" for result in self.results)

    @property
    def interval(self) -> Interval:
        """For the share of all deals that the strategy wins, at 95%."""
        return wilson(self.won, self.games - self.won)

    @property
    def home(self) -> float:
        """The mean number of cards on the foundations at the end."""
        return sum(result.home for result in self.results) / self.games

    @cached_property
    def ceiling(self) -> Survey:
        """What the solver, which sees every card, makes of these deals. It runs on first use."""
        verdicts = {result.deal: Verdict.WINNABLE for result in self.results}
        if lost := [result.deal for result in self.results if not result.won]:
            verdicts |= survey(lost, self.rules, self._jobs, **CEILING._asdict()).verdicts
        return tally_of(
            Counter(verdicts.values()), verdicts=verdicts, rules=self.rules, limits=CEILING
        )

    def game(self, deal: int | str | Deal) -> Game:
        """The game that the strategy played on `deal`."""
        name = name_of(deal)
        for result in self.results:
            if result.deal == name:
                return Game(named(name), self.rules, result.moves)
        raise ValueError(f"deal {name} is not one of those that were played")

    def compare(self, other: Report) -> Comparison:
        """This strategy against another that played the same deals."""
        if not isinstance(other, Report):
            raise wrong_type("other", "a Report, as evaluate gives", other)
        ours, theirs = ({result.deal for result in each.results} for each in (self, other))
        if ours != theirs:
            odd = min(ours ^ theirs, key=str)
            raise ValueError(f"the reports must be of the same deals, and differ on deal {odd}")
        they_won = {result.deal: result.won for result in other.results}
        pairs = Counter((result.won, they_won[result.deal]) for result in self.results)
        return Comparison(self.games, ahead=pairs[True, False], behind=pairs[False, True])

    def __repr__(self) -> str:
        return f"<Report: won {self.won:,} of {self.games:,} (95%: {span(self.interval)})>"

    def __str__(self) -> str:
        ceiling = self.ceiling
        undecided = f", and leaves {ceiling.unknown:,} undecided" if ceiling.unknown else ""
        lines = [
            f"Won {self.won:,} of {counted(self.games, 'game')} under {self.rules}: "
            f"{self.won / self.games:.2%} (95%: {span(self.interval)}).",
            f"Cards at home: {self.home:.1f} a game.",
            f"The solver, which sees every card, wins {ceiling.winnable:,}{undecided}. "
            f"That is {100 * (ceiling.winnable - self.won) / self.games:.2f} points more.",
            f"Played in canfield {self.release}, with seed {self.seed} and at most "
            f"{counted(self.max_visits, 'visit')} to a position.",
            f"The solver had {ceiling.limits} for each deal.",
        ]
        if self.circled:
            lines.insert(1, f"Went round in circles in {counted(self.circled, 'game')}.")
        return "\n".join(lines)


@dataclass(frozen=True, slots=True)
class Comparison:
    """Of `games` deals, only the first strategy won `ahead`, and only the second `behind`."""

    games: int
    ahead: int
    behind: int

    @property
    def difference(self) -> float:
        """The first strategy's share of wins, less the second's."""
        return (self.ahead - self.behind) / self.games

    @property
    def interval(self) -> Interval:
        """For the difference over all deals, at 95%."""
        return paired(self.ahead, self.behind, self.games)

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"{100 * self.difference:+.2f} points (95%: {100 * low:+.2f} to {100 * high:+.2f}). "
            f"This strategy alone won {counted(self.ahead, 'deal')}, "
            f"and the other alone {self.behind:,}."
        )
