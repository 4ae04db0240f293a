"""The list of commands, and what becomes of their errors."""

import sys
from importlib import import_module

import click

from canfield.cli.output import Status, fail, flush, prepare_streams
from canfield.game.rules import NAMED_GAMES, OPTIONS
from canfield.game.words import listed
from canfield.version import VERSION

_HELP_FLAGS = ["-h", "--help"]
# The module of each command. Only that of the one which runs is imported, to start quickly.
_MODULES = {
    **{name: name for name in ("serve", "site", "deal", "replay", "solve", "survey", "evaluate")},
    **dict.fromkeys(("hint", "autoplay"), "coaching"),
    **dict.fromkeys(("review", "analyse", "puzzle"), "training"),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(f"canfield.cli.{_MODULES[name]}"), name)
        return command


def _rules_help() -> str:
    lines = ["RULES are a game and then any options, with commas between, as in rainfall,passes=2."]
    lines += ["", "\b", "The games, of which the first is the default:"]  # \b keeps the lines.
    for game in NAMED_GAMES:
        lines.append(f"  {game.name:<14}{game.about}")
        if game.also_called:
            lines.append(f"{'':16}Also called {listed(list(game.also_called), 'or')}.")
    lines += ["", "\b", "The options:"]
    lines += [f"  {name:<14}{each.label}: {each.allowed}" for name, each in OPTIONS.items()]
    return "\n".join([*lines, "", "Solvitaire's verdicts belong to blake-gent."])


@click.group(
    cls=_Commands,
    epilog=_rules_help(),
    context_settings={"help_option_names": _HELP_FLAGS, "max_content_width": 100},
)
@click.version_option(VERSION, message="canfield %(version)s")
def app() -> None:
    """Canfield (Demon) solitaire, with an exact solver.

    With no command, it opens the game in your browser.

    \b
    Examples:
      canfield                          play
      canfield site public              write the game as static files
      canfield solve 1729               can deal 1729 be won, and how?
      canfield replay 1729 -m draw      the table after a move
      canfield survey --deals 10000     what share of deals can be won?

    \b
    Exit status: 0 done, whatever the verdict; 1 an illegal move; 2 unreadable input;
    3 a check found a disagreement; 4 a worker, a cluster, a build, a disk or a
    strategy failed; 5 a check decided nothing.
    """


def run(arguments: list[str]) -> None:
    prepare_streams()
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in (*_HELP_FLAGS, "--version"):
        arguments = ["serve", *arguments]
    try:  # Click's own `main` would give Ctrl-C and a closed pipe the status of an illegal move.
        with app.make_context("canfield", arguments) as context:
            app.invoke(context)
    except click.exceptions.Exit:  # It has shown the help, or the version.
        pass
    except click.ClickException as error:
        error.show()
        sys.exit(Status.UNREADABLE)
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        flush()  # Click prints the help itself.
        named = f"cannot write to {str(error.filename)!r}: {error.strerror}"
        fail(named if error.filename else str(error), Status.FAILURE)
    sys.exit(0)
