// Written by `python -m tools.client_types` from the engine's types. Do not edit.

/** By the name of the question. */
export type Answers = {
  deal: DealAnswer;
  verdict: VerdictAnswer;
  hint: HintAnswer;
  standing: StandingAnswer;
  judgement: JudgementAnswer;
  graph: GraphAnswer;
};

/** The number of a deal that is proved winnable, or else of a plain shuffle. */
export type DealAnswer = {
  deal: string;
  verdict: Verdict;
};

export type Verdict = "unknown" | "unwinnable" | "winnable";

/** Whether the game can be won, and its deal's grade if it has one under these rules. */
export type VerdictAnswer = {
  grade: Grade | null;
  verdict: Verdict;
};

/** How hard a deal is for players who cannot see the hidden cards. */
export type Grade = "easy" | "expert" | "hard" | "medium";

/**
 * There is no `move` when the game is won or known to be lost, and `verdict` tells which.
 *
 * A proved move comes with the `win` that it begins. Nothing else names an unseen card.
 * `plan` says how the next few cards lead on, as in "play the 9♣, which brings the 4♦ into reach".
 * `trap` is an obvious move that is proved to lose, and `trapWhy` says why.
 */
export type HintAnswer = {
  move: string | null;
  phrase: CodedPhrase;
  plan?: Said;
  reason: string;
  trap?: string;
  trapWhy?: Said;
  verdict: Verdict;
  win?: string;
};

/**
 * Words for the page to say in its own language.
 *
 * A value named `…card` is in the notation of links.
 */
export type CodedPhrase = {
  code: string;
  values: Record<string, number | string | CodedPhrase>;
};

/** A clause with no full stop, in English and as a `phrase`, and the `cards` that it names. */
export type Said = {
  cards: Array<string>;
  phrase: CodedPhrase;
  words: string;
};

/**
 * Whether the game can still be won, and if not, how far back it could.
 *
 * `kept` counts the moves up to the last position that is proved winnable, and `win` wins from
 * there: it is "the better line". `exact` says that the next position is proved lost. Then `why`
 * gives the cause, in cards that the player has seen, and `whyFaceUp` gives it in any cards, for
 * a review that shows them all.
 */
export type StandingAnswer = {
  exact: boolean;
  kept: number | null;
  verdict: Verdict;
  why?: Said;
  whyFaceUp?: Said;
  win: string;
};

/**
 * Of `orders` of the `hidden` cards, how many the coach won after the move and its `rival`.
 *
 * The `blame` follows from those three counts. With fewer than two cards hidden there is one
 * order. The `good` moves are the best and those nearly as good, which may include a turn.
 */
export type JudgementAnswer = {
  blame: Blame;
  good: Array<string>;
  hidden: number;
  moveWins: number;
  orders: number;
  rival: string | null;
  rivalWins: number;
};

export type Blame = "bad-luck" | "mistake" | "too-close" | "unknown";

/** The next few points. Add them to the last, and ask again from `next` until there is none. */
export type GraphAnswer = {
  next: number | null;
  points: Array<GraphPoint>;
};

/**
 * The `chance` of winning after `played` moves, from 0 to 1, good to within `error`.
 *
 * A move that turns cards up has two points with one `played`: before they are seen, and then
 * with them `shown`. The step between those two is luck. Every other step is the choice of move
 * number `played`, and `lost` is what that lost against the best move (0 if it is too little to
 * judge). Mark a point only if it is a `mistake`. Then the `good` moves are those to accept when
 * the position before it comes back as a puzzle, the best first, and `why` says what it spoils.
 */
export type GraphPoint = {
  chance: number;
  error: number;
  good: Array<string>;
  lost: number;
  mistake: boolean;
  played: number;
  shown: Array<string>;
  why: Said | null;
};
