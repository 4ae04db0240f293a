"""The form of every answer. After an edit, run `python -m tools.client_types`.

Cards, piles and moves are text, in the notation of links. A pile reads from its bottom to its top.
A `phrase` is the English beside it, as a code and its values.
"""

from typing import Literal, NotRequired, TypedDict

from canfield.coach.catalogue import Grade
from canfield.coach.endings import DeadEnd
from canfield.coach.judging import Blame
from canfield.game.phrases import CodedPhrase
from canfield.solver import Verdict

TableChange = TypedDict(
    "TableChange",
    {
        "reserve": str,
        "foundation-1": str,
        "foundation-2": str,
        "foundation-3": str,
        "foundation-4": str,
        "column-1": str,
        "column-2": str,
        "column-3": str,
        "column-4": str,
        "column-5": str,
        "column-6": str,
        "openReserve": int,
        "talon": str,
        "turned": int,
        "fanned": int,
        "redeals": int | None,
        "turn": Literal["draw", "redeal"] | None,
    },
    total=False,
)
TableChange.__doc__ = """The fields of a table that a move changes.

    `talon` is the waste and then the stock, an order that no draw or redeal changes. `turned` of
    its cards are the waste, and `fanned` of those are left of the last draw. `redeals` is how many
    are left, if there is a limit. `turn` is what a tap on the stock does.

    A table has only the columns that its rules have. It has `openReserve` only if the reserve lies
    face up: that is how many cards were dealt to it.
    """


class WholeTable(TableChange):
    """A table with every field that its rules have."""


ONLY_UNDER_SOME_RULES = {"column-3", "column-4", "column-5", "column-6", "openReserve"}


class CardMoves(TypedDict):
    """Legal `moves`, each with its change, and for each card that has one, the move of its tap."""

    moves: dict[str, TableChange]
    taps: dict[str, str]


class StockStop(TypedDict, total=False):
    """One state of the stock: the `moves` and `taps` of the waste's top card, if it has any.

    If the stock can be turned, that makes the `change`, and leads to the stop numbered `next`.
    """

    moves: dict[str, TableChange]
    taps: dict[str, str]
    change: TableChange
    next: int


class LookaheadAnswer(CardMoves):
    """The moves that leave the waste alone, and the `stops` of the stock, from the present one.

    `finish` wins with no more thought, if any moves do. `safe` are moves home that cannot lose.
    """

    stops: list[StockStop]
    finish: str
    safe: str
    deadEnd: DeadEnd | None


class RefusalAnswer(TypedDict):
    """Why the move is illegal, if it is."""

    reason: str | None
    phrase: NotRequired[CodedPhrase]


class ReplayAnswer(TypedDict):
    """All that is needed to lay a game out, and to step through it in both directions.

    Each move of the `line` has one of the `changes`. The `lookahead` is from `played` moves in.
    """

    deal: str
    rules: str
    rulesWithTakeBack: str
    baseRank: str
    mostMoves: int
    line: list[str]
    played: int
    dealt: WholeTable
    changes: list[TableChange]
    lookahead: LookaheadAnswer


class OfferedGame(TypedDict):
    """A game that has a name. Its `odds` say in words how many shuffles can be won."""

    rules: str
    title: str
    about: str
    odds: str | None
    phrase: CodedPhrase | None


class OfferedOption(TypedDict):
    """The `values` to offer, with their words, or `counted` for another. `{}` is the value."""

    name: str
    label: str
    values: dict[str, str]
    counted: str


class GamesAnswer(TypedDict):
    """All the games and options that there are."""

    games: list[OfferedGame]
    options: list[OfferedOption]


class ChoicesAnswer(TypedDict):
    """The rules in their usual spelling, each option's value, and what deals they get.

    Where their `rarity` has not been `measured`, ask for an `estimate`.
    """

    rules: str
    options: dict[str, str]
    graded: bool
    grades: list[Grade]
    rarity: str
    phrase: CodedPhrase
    measured: bool


class EstimateAnswer(TypedDict):
    """How many shuffles a quick search won, in words."""

    rarity: str
    phrase: CodedPhrase


class VerdictAnswer(TypedDict):
    """Whether the game can be won, and its deal's grade if it has one under these rules."""

    verdict: Verdict
    grade: Grade | None


class NewGameAnswer(ReplayAnswer, VerdictAnswer):
    """A game just dealt. A daily has a `par`: the fewest moves in which it is known to be won."""

    par: int | None


class Said(TypedDict):
    """A clause with no full stop, in English and as a `phrase`, and the `cards` that it names."""

    words: str
    phrase: CodedPhrase
    cards: list[str]


class HintAnswer(TypedDict):
    """There is no `move` when the game is won or known to be lost, and `verdict` tells which.

    A proved move comes with the `win` that it begins. Nothing else names an unseen card.
    `pile` is all that a nudge tells: the `data-pile` where the move starts. `plan` says how the
    next few cards lead on, as in "play the 9♣, which brings the 4♦ into reach". `trap` is an
    obvious move that is proved to lose, and `trapWhy` says why.
    """

    move: str | None
    reason: str
    phrase: CodedPhrase
    verdict: Verdict
    win: NotRequired[str]
    pile: NotRequired[str]
    plan: NotRequired[Said]
    trap: NotRequired[str]
    trapWhy: NotRequired[Said]


class StandingAnswer(TypedDict):
    """Whether the game can still be won, and if not, how far back it could.

    `kept` counts the moves up to the last position that is proved winnable, and `win` wins from
    there: it is "the better line". `exact` says that the next position is proved lost. Then `why`
    gives the cause, in cards that the player has seen, and `whyFaceUp` gives it in any cards, for
    a review that shows them all.
    """

    verdict: Verdict
    kept: int | None
    exact: bool
    win: str
    why: NotRequired[Said]
    whyFaceUp: NotRequired[Said]


class JudgementAnswer(TypedDict):
    """Of `orders` of the `hidden` cards, how many the coach won after the move and its `rival`.

    The `blame` follows from those three counts. With fewer than two cards hidden there is one
    order. The `good` moves are the best and those nearly as good, which may include a turn.
    """

    blame: Blame
    hidden: int
    rival: str | None
    orders: int
    moveWins: int
    rivalWins: int
    good: list[str]


class GraphPoint(TypedDict):
    """The `chance` of winning after `played` moves, from 0 to 1, good to within `error`.

    A move that turns cards up has two points with one `played`: before they are seen, and then
    with them `shown`. The step between those two is luck. Every other step is the choice of move
    number `played`, and `lost` is what that lost against the best move (0 if it is too little to
    judge). Mark a point only if it is a `mistake`. Then the `good` moves are those to accept when
    the position before it comes back as a puzzle.
    """

    played: int
    chance: float
    error: float
    shown: list[str]
    lost: float
    mistake: bool
    good: list[str]


class GraphAnswer(TypedDict):
    """The next few points. Add them to the last, and ask again from `next` until there is none."""

    points: list[GraphPoint]
    next: int | None
