"""The list of commands, and what becomes of their errors."""

from collections import Counter
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperOption

from canfield.cli.coaching import autoplay, hint
from canfield.cli.deal import deal
from canfield.cli.evaluate import evaluate
from canfield.cli.options import DEAL_HELP
from canfield.cli.output import Status, fail, flush, mention, prepare_streams, say
from canfield.cli.replay import replay
from canfield.cli.serve import serve
from canfield.cli.site import site
from canfield.cli.solve import solve
from canfield.cli.survey import survey
from canfield.cli.training import analyse, puzzle, review
from canfield.game.rules import NAMED_GAMES, OPTIONS
from canfield.game.words import listed
from canfield.processes import WorkerError
from canfield.version import VERSION

_HELP_FLAGS = ["-h", "--help"]


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """The last of a repeated option counts, so that a script can override one. Say so."""
        *_, given = self.make_parser(ctx).parse_args(list(args))
        for option, count in Counter(given).items():
            takes_one = isinstance(option, TyperOption) and not (option.multiple or option.is_flag)
            if takes_one and count > 1:
                mention(f"{option.opts[0]} is given {count} times: only the last one counts")
        return super().parse_args(ctx, args)


# Plain help and errors: they need no Rich, and a user's text in them cannot become markup.
app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": _HELP_FLAGS, "max_content_width": 100},
)
app.command(cls=_Command)(serve)
app.command(cls=_Command)(site)
for command in (deal, replay, solve, hint, autoplay, review, analyse):
    app.command(cls=_Command, epilog=DEAL_HELP)(command)
app.command(cls=_Command)(puzzle)
app.command(cls=_Command)(survey)
app.command(cls=_Command)(evaluate)


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"canfield {VERSION}")
        raise typer.Exit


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


@app.callback(epilog=_rules_help())
def _canfield(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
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
    3 a check found a disagreement; 4 a worker, a cluster, a build or a disk failed;
    5 a check decided nothing.
    """


def run(arguments: list[str]) -> None:
    prepare_streams()
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in (*_HELP_FLAGS, "--version"):
        arguments = ["serve", *arguments]
    try:
        app(arguments, prog_name="canfield")
    except WorkerError as error:
        fail(str(error), Status.FAILURE)
    except OSError as error:
        flush()  # Typer prints the help itself.
        named = f"cannot write to {str(error.filename)!r}: {error.strerror}"
        fail(named if error.filename else str(error), Status.FAILURE)
