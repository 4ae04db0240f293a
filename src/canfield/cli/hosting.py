"""What `site` and `serve` share: their options, and the wait for the engine."""

import re
import unicodedata
from typing import Any

import click

from canfield.cli.options import Decorator

_ORIGIN = r"https?://(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?"
_LONGEST_NAME = 60


def _name(text: str) -> str:
    name = " ".join(text.split())
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise click.BadParameter(f"{text!r} has a character that cannot be shown")
    if len(name) > _LONGEST_NAME:
        raise click.BadParameter(f"a name has at most {_LONGEST_NAME} characters")
    return name


def _address(text: str) -> str:
    folder = text.strip().removesuffix("index.html").rstrip("/") + "/"
    if text and not re.fullmatch(r"https?://[^\s/?#@]+/[^\s?#]*", folder, re.IGNORECASE):
        raise click.BadParameter(
            f"{text!r} is not a site's whole address, such as https://example.org/canfield/"
        )
    return text and folder


def _framers(texts: tuple[str, ...]) -> list[str]:
    """They go into a header, where a stray character could change the whole policy."""
    framers = []
    for text in " ".join(texts).replace(",", " ").split():
        framer = text.lower().rstrip("/")
        if framer in ("self", "'self'"):
            framers.append("'self'")
        elif framer == "*" or re.fullmatch(_ORIGIN, framer, re.ASCII):
            framers.append(framer)
        else:
            raise click.BadParameter(
                f"{text!r} is not a site with no path, such as https://example.org, nor self or *"
            )
    return framers


def setting(flag: str, **more: Any) -> Decorator:
    """An option that the environment may give too: `--root-path` is CANFIELD_ROOT_PATH."""
    variable = f"CANFIELD_{flag[2:].partition('/')[0].replace('-', '_').upper()}"
    return click.option(flag, envvar=variable, show_envvar=True, show_default=True, **more)


name = setting(
    "--name",
    metavar="TEXT",
    type=_name,
    default="",
    help="The site's name: its title, its heading and its name on a home screen.",
)
address = setting(
    "--address",
    metavar="URL",
    type=_address,
    default="",
    help="The site's public address. With it, a link's preview has a picture.",
)
framed_by = setting(
    "--framed-by",
    metavar="SITES",
    multiple=True,
    callback=lambda _context, _option, texts: _framers(texts),
    help="Sites that may show the game in a frame, such as https://example.org or self.",
)


def built_engine() -> dict[str, bytes]:
    # Imported here, so that the other commands start without them.
    from rich.console import Console

    from canfield.site import device

    waiting = "Building the engine for offline play. The first time takes about half a minute."
    with Console(stderr=True).status(waiting, spinner="line"):
        return device.engine_files()
