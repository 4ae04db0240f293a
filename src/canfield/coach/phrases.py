"""What a player is told: English that knows its code and its values. See docs/languages.md."""

from typing import TypedDict

from canfield.game import Card


class CodedPhrase(TypedDict):
    """Words for the page to say in its own language.

    A value named `…card` is in the notation of links.
    """

    code: str
    values: "dict[str, int | str | CodedPhrase]"


class Phrase(str):
    """The English, so it serves wherever text does."""

    coded: CodedPhrase


_Value = int | str | Card


def phrase(code: str, english: str, /, **values: _Value) -> Phrase:
    """`code` and `english` must be literals, for `tools/messages.py` to find."""
    said = Phrase(english.format_map({name: _english(it) for name, it in values.items()}))
    said.coded = {"code": code, "values": {name: _coded(it) for name, it in values.items()}}
    return said


def counted_phrase(code: str, one: str, other: str, /, count: int, **values: _Value) -> Phrase:
    return phrase(code, one if count == 1 else other, count=count, **values)


def _english(value: _Value) -> str:
    if isinstance(value, int):
        return f"{value:,}"
    return value if isinstance(value, str) else value.label


def _coded(value: _Value) -> int | str | CodedPhrase:
    if isinstance(value, Phrase):
        return value.coded
    return value if isinstance(value, int) else str(value)
