"""Judgement: hints, reviews, puzzles, the players that cannot peek, grades, and choosing deals."""

# For any one search. A server runs several at once, and few need a hundredth of this.
SEARCH_MEMORY_MB = 128
