// Moves: making them, refusing them, and going back and forth through them.

import { finishOf } from "../aids/endings.js";
import { safeMove } from "../aids/safe.js";
import { turnsTo } from "../aids/stock.js";
import { tapMove, waitingFor } from "../aids/tap.js";
import { lessonAt } from "../lesson.js";
import { decidesNothing, moveShown } from "../puzzles.js";
import { hintOf } from "../questions.js";
import { whyUnscored } from "../record/casino.js";
import { counting, hasOwnMoves, isOwnWin } from "../record/game-record.js";
import { cardOf } from "../rulebook/cards.js";
import { tableOf, withMovesAhead } from "../rulebook/game.js";
import { legalMoves, moveTo, nextTurn, obstacleTo } from "../rulebook/moves.js";
import { readRules, writeRules } from "../rulebook/notation.js";
import { refusalOf } from "../rulebook/refusals.js";
import { cardsAtHome, isColumn, isFoundation, isWon, pileOf, runFrom } from "../rulebook/table.js";
import { ABOUT_ONE_TABLE, allGames, choosing, noting, saying, shownGame } from "../state.js";
import { t } from "../words/language.js";
import { cardLabel, sentence, sentences } from "../words/words.js";

/** After this many moves the welcome has done its job. */
const MOVES_TO_LEARN = 10;

/**
 * `game` with `moves` ahead. One Undo takes back all of them from the `joinedFrom`th on with the
 * move before.
 * @param {GameRecord} game
 * @param {string[]} moves
 * @param {number} joinedFrom
 */
function linedUp(game, moves, joinedFrom) {
  const joined = [
    ...game.joined.filter((index) => index < game.played),
    ...moves.map((_, index) => game.played + index).slice(joinedFrom),
  ];
  return { ...withMovesAhead(game, moves), joined, rewound: null };
}

/**
 * `game` after so many moves of its line. A win dates from the moment at which it became certain.
 * @param {GameRecord} game
 * @param {number} played
 * @param {State} state
 * @returns {GameRecord}
 */
function movedTo(game, played, state) {
  const { now, zone } = state;
  const table = tableOf({ ...game, played });
  const movedAt = Math.max(now, game.movedAt + 1);
  const isSure = isWon(table) || finishOf(table).length > 0;
  const moved = {
    ...game,
    ...{ played, movedAt, zone, home: cardsAtHome(table).length },
    sureAt: isSure ? (game.sureAt ?? movedAt) : undefined,
    begun: game.begun || hasOwnMoves(game),
    undos: game.undos + Number(played < game.played),
  };
  if (!isWon(table) || game.wonAt) return moved;
  const wonAt = moved.sureAt ?? movedAt;
  const won = { ...moved, ...fromOtherTries(game, allGames(state)), wonAt };
  return { ...won, win: counting(won) };
}

/**
 * A game that is left when the rest would play itself is a win.
 * @param {State} state
 */
export function finishedIfSure(state) {
  const { game } = state;
  const moves = game.begun && !game.wonAt ? finishOf(tableOf(game)) : [];
  if (moves.length === 0) return game;
  const whole = linedUp({ ...game, sureAt: game.sureAt ?? game.movedAt }, moves, 1);
  return movedTo(whole, whole.line.length, { ...state, now: game.movedAt, zone: game.zone });
}

/**
 * Put the shown game at `played`.
 * @param {State} state
 * @param {number} played
 * @returns {State}
 */
function goTo(state, played, game = shownGame(state)) {
  if (played < 0 || played > game.line.length || played === game.played) return state;
  const [{ mode }, moved] = [state, movedTo(game, played, state)];
  const cleared = { ...state, ...ABOUT_ONE_TABLE, opening: null };
  if ("game" in mode) return { ...cleared, mode: { ...mode, game: moved } };
  const later = { ...cleared, game: moved, wayBackLasts: state.wayBackLasts - 1 };
  const learnt = played >= MOVES_TO_LEARN ? choosing(later, { welcomed: true }) : later;
  if (game.begun || !moved.begun) return learnt;
  // A game is scored as at its first move, and then it is too late to join in or back out.
  const games = allGames(state);
  const scored = state.settings.casinoScoring && !whyUnscored(game, games);
  return noting(learnt, { scored, ...fromOtherTries(game, games) });
}

/**
 * A deal's win counts once, and what the coach showed in one try at it is known in the others.
 * @param {GameRecord} game at its first move, or at its win
 * @param {GameRecord[]} games
 */
function fromOtherTries(game, games) {
  const tries = games.filter(({ deal, id }) => deal === game.deal && id !== game.id);
  return {
    isRepeat: tries.some((it) => isOwnWin(it) && it.rules === game.rules) || undefined,
    helped: game.helped || tries.some(({ helped }) => helped),
  };
}

/**
 * @param {State} state
 * @param {string} reason
 * @param {string | null} [card] it shakes
 * @returns {State}
 */
const refusing = (state, reason, card) => ({
  ...saying(state, sentence(reason)),
  refused: { card: card ?? "" },
});

/**
 * Make a move of the player's, with any safe cards after it, or say why it cannot be made.
 * @type {Act<string>}
 */
function attempt(state, move) {
  const game = shownGame(state);
  const refusal = refusalOf(tableOf(game), move);
  if (refusal) return refusing(state, refusal, cardOf(move));
  if (state.mode.kind === "lesson" && move !== litMove(state)) {
    const task = litMove(state) && t("For now, make the move that is lit.");
    return refusing(state, task ?? lessonAt(game.played).task);
  }
  if (state.mode.kind === "puzzle" && decidesNothing(state.mode, move))
    return refusing(state, t("That decides nothing: the card could go straight back."));
  let after = goTo(state, game.played + 1, linedUp(game, [move], 1));
  while (state.mode.kind === "play" && state.settings.autoHome) {
    const safe = safeMove(after.game);
    if (!safe) break;
    after = goTo(after, after.game.played + 1, linedUp(after.game, [safe], 0));
  }
  return after;
}

/** @param {State} state the move that the player is being shown to make */
export function litMove(state) {
  if (state.mode.kind === "lesson") return lessonAt(state.mode.game.played).move;
  if (state.mode.kind === "puzzle") return moveShown(state.mode);
  return state.asked?.isNudge ? null : hintOf(state)?.move;
}

/** @param {State} state */
export const turn = (state) => attempt(state, nextTurn(tableOf(shownGame(state))) ?? "draw");

/**
 * Turn the stock until `card` is on top of the waste. One Undo takes back all those turns.
 * @type {Act<{ card: string }>}
 */
export function turnTo(state, { card }) {
  const game = shownGame(state);
  if (state.mode.kind === "lesson") return turn(state);
  const turns = turnsTo(tableOf(game), card) ?? [];
  return goTo(state, game.played + turns.length, linedUp(game, turns, 1));
}

/**
 * Send `card` where the hint that lights it says, or else to the best place.
 * @type {Act<{ card: string }>}
 */
export function tap(state, { card }) {
  const table = tableOf(shownGame(state));
  const lit = litMove(state);
  const litCard = cardOf(lit ?? "");
  if (lit && litCard && runFrom(table, litCard).includes(card)) return attempt(state, lit);
  const [move, home] = [tapMove(table, card), `${card}-F`];
  const named = { card: cardLabel(card), other: cardLabel(waitingFor(table, card) ?? "") };
  if (move) {
    const after = attempt(state, move);
    if (move === home || obstacleTo(table, home) || after.refused) return after;
    const why = t("The {card} could go home, but the {other} can go on it here first.", named);
    return saying(after, why);
  }
  if (isFoundation(pileOf(table, card))) return state;
  if (obstacleTo(table, home) === "not-free") return attempt(state, home);
  const canMove = legalMoves(table).some((each) => cardOf(each) === card);
  const reason = canMove
    ? t("The {card} has nowhere better to go.", named)
    : t("The {card} has nowhere to go.", named);
  return refusing(state, reason, card);
}

/**
 * Put `card` on a pile of the player's choosing.
 * @type {Act<{ card: string, pile: Pile }>}
 */
export function put(state, { card, pile }) {
  /** @type {Record<string, string>} */
  const closed = {
    stock: t("no card goes on the stock: put it on a column or a foundation"),
    waste: t("the waste takes cards only from the stock: put yours on a column or a foundation"),
    reserve: t("no card goes on the reserve: its cards only leave, for a column or a foundation"),
  };
  if (closed[pile]) return refusing(state, closed[pile]);
  const move = moveTo(card, pile);
  const isPulled = isColumn(pile) && obstacleTo(tableOf(state.game), move) === "no-taking-back";
  if (state.mode.kind !== "play" || !isPulled) return attempt(state, move);
  const offer = sentences(
    t("Cards stay on the foundations under these rules. Relaxed rules let them come back."),
    state.game.origin === "daily" && t("This daily will then count as won with help."),
  );
  return saying(state, offer, [{ label: t("Play relaxed"), action: { type: "relax" } }]);
}

/** @param {State} state go on with this game, and deal new ones, under rules with take-back */
export function relax(state) {
  const relaxed = (/** @type {string} */ rules) =>
    writeRules({ ...readRules(rules).rules, "take-back": "yes" });
  const { rules, verdict, origin, helped, movedAt } = state.game;
  const changed = noting(choosing(state, { rules: relaxed(state.settings.rules) }), {
    rules: relaxed(rules),
    // A win is still a win under wider rules. Anything else has to be found again.
    verdict: verdict === "winnable" ? verdict : null,
    losses: undefined,
    helped: helped || origin === "daily",
    movedAt: Math.max(state.now, movedAt + 1),
  });
  return saying(changed, t("Cards may now come back from the foundations."));
}

/** @type {Act<1 | -1>} Undo or Redo, over the moves that are joined */
export function step(state, direction) {
  const { played, joined, rewound } = shownGame(state);
  if (direction > 0 && rewound?.to === played) return goTo(state, rewound.from);
  let next = played + direction;
  while (next > 0 && joined.includes(next)) next += direction;
  return goTo(state, next);
}

/**
 * Undo, at once, all but the first `played` moves. One Redo brings them back.
 * @type {Act<number>}
 */
export const rewindTo = (state, played) =>
  goTo(state, played, { ...state.game, rewound: { from: state.game.played, to: played } });

/**
 * Line up the moves that win, for `advance` to go through.
 * @type {Act}
 */
export function finish(state) {
  const game = linedUp(state.game, finishOf(tableOf(state.game)), 1);
  return { ...state, game, isFinishing: game.played < game.line.length };
}

/** @type {Act<{ toTheEnd?: boolean }>} */
export function advance(state, { toTheEnd }) {
  const { played, line } = state.game;
  const next = toTheEnd ? line.length : played + 1;
  return { ...goTo(state, next), isFinishing: next < line.length };
}
