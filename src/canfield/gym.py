"""The game as a Gymnasium environment. It needs the extra `gym`. See docs/research.md."""

from collections.abc import Callable
from functools import cache
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from canfield.coach.view import View
from canfield.game import CLASSIC, DECK, DRAW, REDEAL, Deal, Game, Move, Rules
from canfield.game.cards import RANKS
from canfield.game.deals import LAST_NUMBER
from canfield.research.playing import MAX_VISITS, Strategy, ending_at
from canfield.research.runs import as_rules, name_of, named

Observation = dict[str, Any]
Mask = NDArray[np.int8]

# `evaluate` counts up from 1, and will never get this far: nobody trains on their test.
TRAINING_DEALS = range(2**52, LAST_NUMBER + 1)
UNSEEN, RESERVE, STOCK, WASTE, FOUNDATION, FIRST_COLUMN = range(6)
_MANY_REDEALS = 9  # It stands for any more, and for no limit.
_PLACE_IN_DECK = {card: index for index, card in enumerate(DECK)}


@cache
def moves_of(rules: Rules) -> tuple[Move, ...]:
    """The move of each action: draw, redeal, and then each card to its foundation and columns."""
    moves = [DRAW, REDEAL]
    for card in DECK:
        moves.append(Move.to_foundation(card))
        moves += (Move.to_column(card, index) for index in range(rules.columns))
    return tuple(moves)


@cache
def _actions(rules: Rules) -> dict[Move, int]:
    return {move: action for action, move in enumerate(moves_of(rules))}


def action_mask(view: View) -> Mask:
    actions = _actions(view.table.rules)
    mask = np.zeros(len(actions), np.int8)
    mask[[actions[move] for move in view.legal_moves()]] = 1
    return mask


def observe(view: View) -> Observation:
    """For each card of the deck, its pile and how many cards cover it, if it has been seen."""
    table = view.table
    piles = [
        (RESERVE, table.reserve_showing),
        (STOCK, table.stock[::-1] if view.stock_is_known else ()),
        (WASTE, table.waste),
        *((FOUNDATION, pile) for pile in table.foundations),
        *enumerate(table.columns, FIRST_COLUMN),
    ]
    where, depths = np.full(len(DECK), UNSEEN, np.int64), np.zeros(len(DECK), np.int64)
    for pile, cards in piles:
        for depth, card in enumerate(reversed(cards)):
            where[_PLACE_IN_DECK[card]], depths[_PLACE_IN_DECK[card]] = pile, depth
    redeals = _MANY_REDEALS if table.redeals_left is None else table.redeals_left
    return {
        "pile": where,
        "depth": depths,
        "sizes": np.array([len(table.reserve), len(table.stock), len(table.waste)], np.int64),
        "base_rank": np.int64(table.base_rank),
        "redeals_left": np.int64(min(redeals, _MANY_REDEALS)),
    }


def as_strategy(policy: Callable[[Observation, Mask], Any]) -> Strategy:
    """For `evaluate`: a policy is given an observation and a mask, and returns an action."""
    return lambda view: moves_of(view.table.rules)[int(policy(observe(view), action_mask(view)))]


class CanfieldEnv(gymnasium.Env[Observation, np.int64]):
    """A win is rewarded with 1. A game that goes round in circles is cut short, as in `evaluate`.

    An action that is not legal changes nothing, so it counts as one more visit to the position.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 (as Gymnasium has it)

    def __init__(self, rules: Rules | str = CLASSIC, render_mode: str | None = None) -> None:
        self.rules, self.render_mode = as_rules(rules), render_mode
        self.moves = moves_of(self.rules)
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = spaces.Dict(
            pile=spaces.MultiDiscrete([FIRST_COLUMN + self.rules.columns] * len(DECK)),
            depth=spaces.MultiDiscrete([len(DECK)] * len(DECK)),
            sizes=spaces.MultiDiscrete([len(DECK)] * 3),
            base_rank=spaces.Discrete(RANKS.stop),
            redeals_left=spaces.Discrete(_MANY_REDEALS + 1),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A shuffle from `TRAINING_DEALS`, unless `options` names a `deal`."""
        super().reset(seed=seed)
        if options and "deal" in options:
            deal = named(name_of(options["deal"]))
        else:
            deal = Deal.from_number(
                int(self.np_random.integers(TRAINING_DEALS.start, TRAINING_DEALS.stop))
            )
        self._game, self._visits = Game(deal, self.rules), dict[object, int]()
        observation, _, _, _, info = self._look()
        return observation, info

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not 0 <= action < len(self.moves):
            raise ValueError(f"action must be from 0 to {len(self.moves) - 1}, not {action}")
        is_legal = self._game.table.is_legal(self.moves[action])
        if is_legal:
            self._game = self._game.play(self.moves[action])
        observation, is_won, is_over, is_cut_short, info = self._look()
        return observation, float(is_legal and is_won), is_over, is_cut_short, info

    def action_masks(self) -> Mask:
        """By the name that Stable-Baselines3 looks for."""
        return action_mask(View.of(self._game))

    def render(self) -> Any:
        return str(self._game.table) if self.render_mode else None

    def _look(self) -> tuple[Observation, bool, bool, bool, dict[str, Any]]:
        """All of it comes from a view, and so tells of no unseen card. The deal's number would."""
        view = View.of(self._game)
        ending = ending_at(view, self._visits, MAX_VISITS)
        info = {"action_mask": action_mask(view), "home": view.table.home}
        return observe(view), ending == "won", ending in ("won", "stuck"), ending == "circled", info


gymnasium.register("Canfield-v0", entry_point=f"{__name__}:CanfieldEnv")
