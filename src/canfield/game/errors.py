"""The two ways in which input can be wrong."""


class NotationError(ValueError):
    """Text that cannot be read as a card, a deal, a move or rules."""


class IllegalMoveError(ValueError):
    """A well-formed move that the rules refuse. `reason` says why, in a player's words."""

    def __init__(self, reason: str, place: str = "") -> None:
        super().__init__(reason, place)
        self.reason = reason
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: {self.reason}" if self.place else self.reason
