"""Judgement: where a tap goes, hints, the player that cannot peek, grades, and choosing deals."""
