// Written by `python -m tools.client_types` from the engine's types. Do not edit.

/** All that may be asked, by name. */
export type Topics = {
  lookahead: { question: GameQuestion; answer: LookaheadAnswer };
  refusal: { question: RefusalQuestion; answer: RefusalAnswer };
  replay: { question: ReplayQuestion; answer: ReplayAnswer };
  shortened: { question: GameQuestion; answer: ReplayAnswer };
  games: { question: EmptyQuestion; answer: GamesAnswer };
  choices: { question: RulesQuestion; answer: ChoicesAnswer };
  estimate: { question: RulesQuestion; answer: EstimateAnswer };
  new: { question: NewGameQuestion; answer: NewGameAnswer };
  daily: { question: DailyQuestion; answer: NewGameAnswer };
  verdict: { question: GameQuestion; answer: VerdictAnswer };
  hint: { question: HintQuestion; answer: HintAnswer };
  standing: { question: GameQuestion; answer: StandingAnswer };
  judgement: { question: MoveQuestion; answer: JudgementAnswer };
  graph: { question: GraphQuestion; answer: GraphAnswer };
};

/** A game, in the notation of links. */
export type GameQuestion = {
  deal: string;
  rules?: string;
  moves?: string;
};

/**
 * The moves that leave the waste alone, and the `stops` of the stock, from the present one.
 *
 * `finish` wins with no more thought, if any moves do. `safe` are moves home that cannot lose.
 */
export type LookaheadAnswer = {
  deadEnd: DeadEnd | null;
  finish: string;
  moves: Record<string, TableChange>;
  safe: string;
  stops: Array<StockStop>;
  taps: Record<string, string>;
};

export type DeadEnd = "back-and-forth" | "no-moves";

/**
 * The fields of a table that a move changes.
 *
 * `talon` is the waste and then the stock, an order that no draw or redeal changes. `turned` of
 * its cards are the waste, and `fanned` of those are left of the last draw. `redeals` is how many
 * are left, if there is a limit. `turn` is what a tap on the stock does.
 *
 * A table has only the columns that its rules have. It has `openReserve` only if the reserve lies
 * face up: that is how many cards were dealt to it.
 */
export type TableChange = {
  "column-1"?: string;
  "column-2"?: string;
  "column-3"?: string;
  "column-4"?: string;
  "column-5"?: string;
  "column-6"?: string;
  fanned?: number;
  "foundation-1"?: string;
  "foundation-2"?: string;
  "foundation-3"?: string;
  "foundation-4"?: string;
  openReserve?: number;
  redeals?: number | null;
  reserve?: string;
  talon?: string;
  turn?: "draw" | "redeal" | null;
  turned?: number;
};

/**
 * One state of the stock: the `moves` and `taps` of the waste's top card, if it has any.
 *
 * If the stock can be turned, that makes the `change`, and leads to the stop numbered `next`.
 */
export type StockStop = {
  change?: TableChange;
  moves?: Record<string, TableChange>;
  next?: number;
  taps?: Record<string, string>;
};

/** A game, and the move that was tried, or else the pile `onto` which a card was dropped. */
export type RefusalQuestion = {
  deal: string;
  rules?: string;
  moves?: string;
  move?: string;
  onto?: string;
};

/** Why the move is illegal, if it is. */
export type RefusalAnswer = {
  phrase?: CodedPhrase;
  reason: string | null;
};

/**
 * Words for the page to say in its own language.
 *
 * A value named `…card` or `rank` is in the notation of links. A list named `choices` offers one
 * of its items, and any other means them all.
 */
export type CodedPhrase = {
  code: string;
  values: Record<string, number | string | Array<string> | CodedPhrase>;
};

/** A game, and the moves `ahead` of it: those undone, or those about to be shown. */
export type ReplayQuestion = {
  deal: string;
  rules?: string;
  moves?: string;
  ahead?: string;
};

/**
 * All that is needed to lay a game out, and to step through it in both directions.
 *
 * Each move of the `line` has one of the `changes`. The `lookahead` is from `played` moves in.
 */
export type ReplayAnswer = {
  baseRank: string;
  changes: Array<TableChange>;
  deal: string;
  dealt: WholeTable;
  line: Array<string>;
  lookahead: LookaheadAnswer;
  mostMoves: number;
  played: number;
  rules: string;
  rulesWithTakeBack: string;
};

/** A table with every field that its rules have. */
export type WholeTable = {
  "column-1": string;
  "column-2": string;
  "column-3"?: string;
  "column-4"?: string;
  "column-5"?: string;
  "column-6"?: string;
  fanned: number;
  "foundation-1": string;
  "foundation-2": string;
  "foundation-3": string;
  "foundation-4": string;
  openReserve?: number;
  redeals: number | null;
  reserve: string;
  talon: string;
  turn: "draw" | "redeal" | null;
  turned: number;
};

/** A question that needs no more than its name. */
export type EmptyQuestion = {
};

/** All the games and options that there are. */
export type GamesAnswer = {
  games: Array<OfferedGame>;
  options: Array<OfferedOption>;
};

/** A game that has a name. Its `odds` say in words how many shuffles can be won. */
export type OfferedGame = {
  about: string;
  odds: string | null;
  phrase: CodedPhrase | null;
  rules: string;
  title: string;
};

/** The `values` to offer, with their words, or `counted` for another. `{}` is the value. */
export type OfferedOption = {
  counted: string;
  label: string;
  name: string;
  values: Record<string, string>;
};

/** A set of rules. */
export type RulesQuestion = {
  rules?: string;
};

/**
 * The rules in their usual spelling, each option's value, and what deals they get.
 *
 * Where their `rarity` has not been `measured`, ask for an `estimate`.
 */
export type ChoicesAnswer = {
  graded: boolean;
  grades: Array<Grade>;
  measured: boolean;
  options: Record<string, string>;
  phrase: CodedPhrase;
  rarity: string;
  rules: string;
};

/** How hard a deal is for players who cannot see the hidden cards. */
export type Grade = "easy" | "expert" | "hard" | "medium";

/** How many shuffles a quick search won, in words. */
export type EstimateAnswer = {
  phrase: CodedPhrase;
  rarity: string;
};

/** `avoid` has the numbers of deals that the player has had. */
export type NewGameQuestion = {
  rules?: string;
  grade?: Grade | null;
  avoid?: Array<number>;
  anyShuffle?: boolean;
};

/** A game just dealt. A daily has a `par`: the fewest moves in which it is known to be won. */
export type NewGameAnswer = {
  baseRank: string;
  changes: Array<TableChange>;
  deal: string;
  dealt: WholeTable;
  grade: Grade | null;
  line: Array<string>;
  lookahead: LookaheadAnswer;
  mostMoves: number;
  par: number | null;
  played: number;
  rules: string;
  rulesWithTakeBack: string;
  verdict: Verdict;
};

export type Verdict = "unknown" | "unwinnable" | "winnable";

/** `date` is the player's own, so that the challenge changes at the player's midnight. */
export type DailyQuestion = {
  date: string;
};

/** Whether the game can be won, and its deal's grade if it has one under these rules. */
export type VerdictAnswer = {
  grade: Grade | null;
  verdict: Verdict;
};

/**
 * A game. A `fair` hint uses only the cards that the player has seen.
 *
 * `win` is what is left of the last hint's. If it still wins, the hint keeps to it.
 */
export type HintQuestion = {
  deal: string;
  rules?: string;
  moves?: string;
  fair?: boolean;
  win?: string;
};

/**
 * There is no `move` when the game is won or known to be lost, and `verdict` tells which.
 *
 * A proved move comes with the `win` that it begins. Nothing else names an unseen card.
 * `pile` is all that a nudge tells: the `data-pile` where the move starts. `plan` says how the
 * next few cards lead on, as in "play the 9♣, which brings the 4♦ into reach". `trap` is an
 * obvious move that is proved to lose, and `trapWhy` says why.
 */
export type HintAnswer = {
  move: string | null;
  phrase: CodedPhrase;
  pile?: string;
  plan?: Said;
  reason: string;
  trap?: string;
  trapWhy?: Said;
  verdict: Verdict;
  win?: string;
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

/** A game, and the move that the player tried next. */
export type MoveQuestion = {
  deal: string;
  rules?: string;
  moves?: string;
  move?: string;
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

/** A whole game. `start` is 0 at first, and then the last answer's `next`. */
export type GraphQuestion = {
  deal: string;
  rules?: string;
  moves?: string;
  start?: number;
};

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
 * the position before it comes back as a puzzle.
 */
export type GraphPoint = {
  chance: number;
  error: number;
  good: Array<string>;
  lost: number;
  mistake: boolean;
  played: number;
  shown: Array<string>;
};
