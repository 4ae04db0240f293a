"""How hard a deal is for players who cannot see the hidden cards. See docs/grades.md."""

from enum import StrEnum


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
