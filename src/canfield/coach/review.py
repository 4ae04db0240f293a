"""Can this game still be won? If not, where was it lost, why, and what would have won?"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from canfield.coach.budgets import STANDING, Budget, Meter
from canfield.coach.explaining import Remark, plan_of, why_it_loses
from canfield.coach.graph import Point, graph
from canfield.coach.judging import Blame, Judgement, judge
from canfield.coach.phrases import phrase
from canfield.coach.wins import Line, short_win, wins_along_the_deal
from canfield.game import Card, Game, Table, format_moves
from canfield.game.errors import wrong_type
from canfield.solver import Verdict

# Nearly every win is found within this many positions. Proofs of a loss can take far more.
_GLANCE = 50_000
_POSITIONS_FOR_SWAPS = 1_000_000
_PLAYS_SHOWN = 12
_BLAMES = {Blame.MISTAKE: "mistake", Blame.BAD_LUCK: "luck", Blame.TOO_CLOSE: "close"}


@dataclass(frozen=True, slots=True)
class Standing:
    """`verdict` is about the game as it stands.

    `kept` counts the moves up to the last position that is proved winnable, and `win` wins from
    there. `exact` says that the next position is proved lost. If `kept` is None, the next position
    is the deal.
    """

    verdict: Verdict
    kept: int | None = None
    win: Line = ()
    exact: bool = False


def standing(game: Game, budget: Budget = STANDING) -> Standing:
    """Whether `game` can be won and, if it is proved lost, how far back it could be."""
    meter = Meter(budget)
    along_the_deal = wins_along_the_deal(game, meter)
    if game.table in along_the_deal:
        return Standing(Verdict.WINNABLE, len(game.moves), along_the_deal[game.table])
    now = meter.recall(game.table)
    if now.verdict is Verdict.WINNABLE:
        return Standing(now.verdict, len(game.moves), short_win(game.table, now.moves, meter))
    if now.verdict is Verdict.UNKNOWN:
        return Standing(now.verdict)
    return _trace_loss(list(game.tables()), along_the_deal, meter)


def _trace_loss(tables: list[Table], known_wins: dict[Table, Line], meter: Meter) -> Standing:
    """A lost game stays lost, so halving finds the last win. Only its successor needs a proof.

    A search that gives up counts as a loss, until the halving is done again with longer ones.
    """
    kept = max((at for at, table in enumerate(tables) if table in known_wins), default=-1)
    win: Line = ()
    lost = len(tables) - 1
    for most in (_GLANCE, 10 * _GLANCE, None):
        doubtful = lost
        while kept + 1 < doubtful and not meter.is_spent:
            probe = (kept + doubtful) // 2
            solution = meter.solve(tables[probe], most)
            if solution.verdict is Verdict.WINNABLE:
                kept, win = probe, solution.moves
            else:
                doubtful = probe
                lost = probe if solution.verdict is Verdict.UNWINNABLE else lost
    if kept < 0:
        return Standing(Verdict.UNWINNABLE, exact=lost == 0)
    win = known_wins.get(tables[kept]) or short_win(tables[kept], win, meter)
    return Standing(Verdict.UNWINNABLE, kept, win, exact=kept + 1 == lost)


def cause(game: Game, found: Standing, unseen: Collection[Card] = ()) -> Remark | None:
    """Why `game` was lost, if it is known where. It names no card that is `unseen`."""
    if not found.exact:
        return None
    if found.kept is None:
        return _why_never(Table.from_deal(game.deal, game.rules), unseen)
    before = Game(game.deal, game.rules, game.moves[: found.kept]).table
    return why_it_loses(before, (game.moves[found.kept],), found.win, unseen)


def _why_never(dealt: Table, unseen: Collection[Card]) -> Remark:
    meter = Meter(Budget(_POSITIONS_FOR_SWAPS))
    for cards, table in _swaps(dealt):
        if meter.is_spent:
            break
        if set(cards).isdisjoint(unseen) and meter.solve(table, _GLANCE).moves:
            words = phrase(
                "why.dealt-so",
                "no play wins this deal, though one would if the {card} and the {other_card} "
                "changed places",
                card=cards[0],
                other_card=cards[1],
            )
            return Remark(words, cards)
    return Remark(phrase("why.never", "no play wins this deal"))


def _swaps(dealt: Table) -> Iterator[tuple[tuple[Card, Card], Table]]:
    """`dealt` with two cards of the reserve and the stock swapped, the reserve's top first."""
    for one, other in combinations((*reversed(dealt.reserve), *dealt.stock), 2):
        swap = {one: other, other: one}
        piles = (tuple(swap.get(it, it) for it in pile) for pile in (dealt.reserve, dealt.stock))
        yield (one, other), dealt.rearranged(next(piles), next(piles))


@dataclass(frozen=True)
class Review:
    """`verdict` is about the last position, and `losing_move` counts from 1.

    `why` is a sentence about `cards`. `better` wins from the last position that is proved
    winnable, and `judgement` has the counts behind the `blame`.
    """

    game: Game
    verdict: Verdict
    losing_move: int | None
    blame: str | None
    why: str
    cards: tuple[Card, ...]
    better: Line
    judgement: Judgement | None

    @cached_property
    def graph(self) -> tuple[Point, ...]:
        """The chance of winning through the game. It takes some seconds, when first asked for."""
        return tuple(graph(self.game))

    def __str__(self) -> str:
        if not (self.losing_move and (found := self.judgement)):
            return self.why
        lines = [f"Move {self.losing_move}, {self.game.moves[self.losing_move - 1]}, lost it."]
        lines.append(self.why)
        word = {"mistake": "A mistake", "luck": "Bad luck", "close": "A close call"}
        if self.blame and found.orders == 1:
            lines.append(f"{word[self.blame]}: every card could be known.")
        elif self.blame:
            lines.append(
                f"{word[self.blame]}: of {found.orders} orders of the unseen cards, the coach wins "
                f"{found.move_wins} after that move, and {found.rival_wins} after {found.rival}."
            )
        plays = format_moves([move for move in self.better if move.card][:_PLAYS_SHOWN])
        return "\n".join([*lines, f"The better line, less its turns of the stock: {plays} …"])


def review(game: Game) -> Review:
    """Where `game` was lost, why, and whether that could be foreseen. It may name any card."""
    if not isinstance(game, Game):
        raise wrong_type("game", "a Game, as Game.parse gives", game)
    found = standing(game)
    losing_move = blame = judgement = None
    if found.exact and found.kept is not None:
        losing_move, before = found.kept + 1, Game(game.deal, game.rules, game.moves[: found.kept])
        judgement = judge(before, game.moves[found.kept])
        blame = _BLAMES.get(judgement.blame)
    words, cards = cause(game, found) or _with_no_cause(game, found)
    why = f"{words[0].upper()}{words[1:]}."
    return Review(game, found.verdict, losing_move, blame, why, cards, found.win, judgement)


def _with_no_cause(game: Game, found: Standing) -> tuple[str, tuple[Card, ...]]:
    if game.is_won:
        return "the game is won", ()
    if found.verdict is Verdict.WINNABLE:
        words, cards = plan_of(game.table, found.win) or ("", ())
        return "the game can still be won" + (words and f": {words}"), cards
    if found.verdict is Verdict.UNKNOWN:
        return "the search could not tell whether the game can be won", ()
    last = "" if found.kept is None else f"; it could still be won after {found.kept} moves"
    return f"the search could not tell where the game was lost{last}", ()
