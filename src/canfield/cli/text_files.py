"""Lines of text from a file or a pipe, in whatever encoding it was saved, as soon as they come."""

import codecs
import io
import sys
from collections.abc import Iterator
from pathlib import Path

LONGEST_LINE = 2**16

_CHUNK = 2**16
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or a zip archive: save it as CSV",
    b"\xd0\xcf\x11\xe0": "a spreadsheet: save it as CSV",
    b"\x1f\x8b": "compressed: unpack it into a pipe, and give --file -",
}
# The DOS code pages keep the suits in four control codes, and may end a file with Ctrl-Z.
_CLEANED = {"\x03": "♥", "\x04": "♦", "\x05": "♣", "\x06": "♠", "\x1a": "", "\ufeff": ""}


class UnreadableFileError(ValueError):
    """A whole file that cannot be read, as opposed to one line of it."""


def read_lines(name: str) -> Iterator[tuple[int, str]]:
    """Each line with its number. One longer than `LONGEST_LINE` may come in several pieces."""
    number, rest = 1, ""
    for text in _read_text(name):
        *lines, rest = (rest + text).split("\n")
        yield from enumerate(lines, number)
        number += len(lines)
        if len(rest) > LONGEST_LINE:
            cut = rest.rfind("}") + 1 or len(rest)  # JSON is best cut between its deals.
            yield number, rest[:cut]
            rest = rest[cut:]
    if rest:
        yield number, rest


def count_lines(name: str) -> int | None:
    """About how many lines there are, if the file can be read twice."""
    try:
        if name == "-" or not Path(name).is_file():
            return None
        return sum(chunk.count(b"\n") for chunk in _read_chunks(name))
    except (OSError, UnreadableFileError):
        return None


def _read_chunks(name: str) -> Iterator[bytes]:
    if name == "-" and sys.stdin is None:  # Its descriptor now belongs to some other file.
        raise UnreadableFileError("standard input is closed")
    # Unbuffered: a thread that waits inside a buffered stream stops Python from exiting cleanly.
    try:
        with io.FileIO(0, closefd=False) if name == "-" else io.FileIO(name) as file:
            while chunk := file.read(_CHUNK):
                yield chunk
    except OSError as error:
        raise UnreadableFileError(f"cannot read {name!r}: {error.strerror}") from None


def _read_text(name: str) -> Iterator[str]:
    chunks = _read_chunks(name)
    start = b""
    while len(start) < 4 and not start.endswith(b"\n") and (chunk := next(chunks, b"")):
        start += chunk
    for mark, kind in _NOT_TEXT.items():
        if start.startswith(mark):
            raise UnreadableFileError(f"{name!r} is {kind}")
    decoder = io.IncrementalNewlineDecoder(_decoder_for(start), translate=True)
    yield _cleaned(decoder.decode(start))
    for chunk in chunks:
        yield _cleaned(decoder.decode(chunk))
    yield _cleaned(decoder.decode(b"", final=True))


def _cleaned(text: str) -> str:
    for old, new in _CLEANED.items():
        text = text.replace(old, new)
    return text


def _decoder_for(start: bytes) -> codecs.IncrementalDecoder:
    encoding = next((name for mark, name in _MARKS.items() if start.startswith(mark)), None)
    # Deals are mostly ASCII, so in UTF-16 every other byte is zero.
    even, odd = start[::2].count(0), start[1::2].count(0)
    if encoding is None and abs(even - odd) > len(start) / 8:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    if encoding:
        return codecs.getincrementaldecoder(encoding)("replace")
    codecs.register_error("canfield-windows", _read_as_windows)
    return codecs.getincrementaldecoder("utf-8")("canfield-windows")


def _read_as_windows(error: UnicodeError) -> tuple[str, int]:
    """Cards are ASCII in every Windows code page, so the Western one serves for all of them."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end
