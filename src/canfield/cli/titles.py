"""Telling a title from a mistyped deal. In doubt it is a deal, so that its fault is reported."""

import re

from canfield.game.cards import SPELLINGS
from canfield.game.words import split_words, without_comments

_CARD = "(?:10|[2-9ATJQK])[CDHS♣♧♦♢♥♡♠♤]"
_FEWEST_CARDS = 4

_PLAIN_WORD = re.compile(r"(?<![^\W_])(?:[a-z]{3}|[^\W\d_a-z])", re.IGNORECASE)
_CARDS_RUN_TOGETHER = re.compile(rf"(?:{_CARD}[\W_]{{0,3}}){{3}}", re.IGNORECASE)
_SUIT = re.compile("club|diamond|heart|spade", re.IGNORECASE)
_LABELLED_NUMBER = re.compile(r"\W*(deal|game|seed)?\W*(no|number)?\W*\d+\W*", re.IGNORECASE)
_NUMBER_AND_REMARK = re.compile(r"\W*\d(?!.*(deal|game|canfield|demon))", re.IGNORECASE)
_LONGEST_TITLE = 1000


def is_title(line: str) -> bool:
    line = without_comments(line)
    if len(line) > _LONGEST_TITLE:
        return False
    if not any(map(str.isalnum, line)):
        return True  # An underline.
    words = split_words(line)
    cards = sum(word.upper() in SPELLINGS for word in words)
    return bool(_PLAIN_WORD.search(line)) and not (
        cards >= min(_FEWEST_CARDS, len(words) / 2)
        or len(_SUIT.findall(line)) > _FEWEST_CARDS
        or _CARDS_RUN_TOGETHER.search(line)
        or _LABELLED_NUMBER.fullmatch(" ".join(re.findall(r"\w+", line)))
        or _NUMBER_AND_REMARK.match(line)
    )
