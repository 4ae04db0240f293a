"""Splitting what people type into words, and quoting it back to them."""

import re

# Quotes, brackets, a byte-order mark and the emoji selectors that follow suit symbols mean nothing.
_WORD = re.compile("[^\\s,;\"'\\[\\]\u2018\u2019\u201c\u201d\ufeff\ufe0e\ufe0f\u200b]+")
_EMOJI_SELECTORS = re.compile("[\ufe0e\ufe0f]")
_LONGEST_QUOTE = 24


def split_words(text: str) -> list[str]:
    """The words of `text`, between spaces, tabs, commas, semicolons or quotes."""
    return _WORD.findall(_EMOJI_SELECTORS.sub("", text))


def quoted(text: str) -> str:
    """`text` for an error message: short, and with control characters made visible."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def listed(words: list[str], last: str = "and") -> str:
    """`a`, `a and b`, or `a, b and c`."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else words[0]
