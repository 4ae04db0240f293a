"""Splitting what people type into words, and quoting it back to them."""

import re

from canfield.game.errors import wrong_type

# Quotes, brackets, a byte-order mark and the emoji selectors that follow suit symbols mean nothing.
_WORD = re.compile("[^\\s,;\"'\\[\\]\u2018\u2019\u201c-\u201e\xab\xbb\ufeff\ufe0e\u200b]+")
# `#1729` is more likely a deal number than a comment, so it is left to be refused by name.
_COMMENT = re.compile(r"#(?![0-9])[^\r\n]*")
_LONGEST_QUOTE = 24


def as_text(text: object) -> str:
    if not isinstance(text, str):
        raise wrong_type("the text to parse", "a str", text)
    return text


def split_words(text: str) -> list[str]:
    """The words of `text`, between spaces, tabs, commas, semicolons or quotes, less comments."""
    return _WORD.findall(_COMMENT.sub("", as_text(text).replace("\ufe0f", "")))


def quoted(text: str) -> str:
    """`text` for an error message: short, and with control characters made visible."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def listed(words: list[str], last: str = "and") -> str:
    """`a`, `a and b`, or `a, b and c`."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else words[0]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
