"""The form of every answer. After an edit, run `python -m tools.client_types`.

Cards and moves are text, in the notation of links.
A `phrase` is the English beside it, as a code and its values.
"""

from typing import NotRequired, TypedDict

from canfield.coach.catalogue import Grade
from canfield.coach.judging import Blame
from canfield.coach.phrases import CodedPhrase
from canfield.solver import Verdict


class DealAnswer(TypedDict):
    """The number of a deal that is proved winnable, or else of a plain shuffle."""

    deal: str
    verdict: Verdict


class VerdictAnswer(TypedDict):
    """Whether the game can be won, and its deal's grade if it has one under these rules."""

    verdict: Verdict
    grade: Grade | None


class Said(TypedDict):
    """A clause with no full stop, in English and as a `phrase`, and the `cards` that it names."""

    words: str
    phrase: CodedPhrase
    cards: list[str]


class HintAnswer(TypedDict):
    """There is no `move` when the game is won or known to be lost, and `verdict` tells which.

    A proved move comes with the `win` that it begins. Nothing else names an unseen card.
    `plan` says how the next few cards lead on, as in "play the 9♣, which brings the 4♦ into reach".
    `trap` is an obvious move that is proved to lose, and `trapWhy` says why.
    """

    move: str | None
    reason: str
    phrase: CodedPhrase
    verdict: Verdict
    win: NotRequired[str]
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
    the position before it comes back as a puzzle, the best first, and `why` says what it spoils.
    """

    played: int
    chance: float
    error: float
    shown: list[str]
    lost: float
    mistake: bool
    good: list[str]
    why: Said | None


class GraphAnswer(TypedDict):
    """The next few points. Add them to the last, and ask again from `next` until there is none."""

    points: list[GraphPoint]
    next: int | None
