import errno
import json
import re
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import MagicMock, Mock

import pytest

from canfield import Deal, Game, Move, Rules, __version__, format_moves, parse_moves
from canfield.cli import app, output
from canfield.game.rules import OPTIONS, PRESETS
from tests.cli.running import (
    COMMAND,
    PATIENCE,
    QUICK,
    canfield,
    canfield_process,
    complaints,
    objects,
    started,
)
from tests.tables import DATA, position, rows

WON = position("won")
NEARLY_WON = [WON.deal, "--moves", format_moves(WON.moves[:-6])]
DEAD = position("no-card-can-ever-move")


def test_the_version_is_the_installed_one():
    assert canfield_process("--version").stdout == f"canfield {__version__}\n"


@pytest.mark.parametrize(
    ("given", "run"),
    [
        ([], ["serve"]),
        (["--port", "1", "--no-browser"], ["serve", "--port", "1", "--no-browser"]),
        (["--help"], ["--help"]),
        (["deal", "1"], ["deal", "1"]),
    ],
)
def test_with_no_command_it_serves(monkeypatch, given, run):
    monkeypatch.setattr(app, "app", parser := MagicMock())
    assert canfield(*given).returncode == 0
    parser.make_context.assert_called_once_with("canfield", run)


def test_starting_imports_no_heavy_library():
    code = "import sys, canfield.cli.app, canfield.cli.solve; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"starlette", "uvicorn", "dask", "distributed", "rich"} & set(modules)
    assert "canfield.coach.planner" not in modules


def test_deal_prints_the_line_of_a_number():
    line = str(Deal.from_number(1729))
    assert canfield("deal", 1729).stdout == line + "\n"
    [dealt] = objects(canfield("deal", 1729, "--json"))
    assert dealt == {"number": 1729, "deal": line, "rules": "classic", "played": []}


def test_new_deals_are_numbered_and_winnable():
    dealt = canfield("deal", "--new", "--count", 2, "--rules", "relaxed", "--json")
    assert [str(Deal.from_number(one["number"])) for one in objects(dealt)] == [
        one["deal"] for one in objects(dealt)
    ]
    solved = canfield("solve", "--file", "-", "--rules", "relaxed", "--json", given=dealt.stdout)
    assert [one["verdict"] for one in objects(solved)] == ["winnable"] * 2


def test_a_date_has_one_daily_deal_however_it_is_reached():
    days = objects(canfield("deal", "--daily", "2028-02-28", "--count", 2, "--json"))
    assert [day["date"] for day in days] == ["2028-02-28", "2028-02-29"]
    assert objects(canfield("deal", "--daily", "2028-02-29", "--json")) == days[1:]
    assert days[0]["deal"] == str(Deal.from_number(days[0]["number"])) != days[1]["deal"]


def test_deal_writes_and_reads_the_json_of_solvitaire():
    line, theirs = rows("verdicts.csv")[0]["deal"], (DATA / "solvitaire-deal.json").read_text()
    assert objects(canfield("deal", line, "--solvitaire")) == [json.loads(theirs)]
    assert canfield("deal", theirs).stdout == f"{line}  # deal under blake-gent\n"


@pytest.mark.parametrize("row", rows("positions.csv")[3:7], ids=lambda row: row["name"])
def test_replay_gives_the_known_position(row):
    options = ["--moves", row["moves"], "--rules", row["rules"], "--json"]
    [answer] = objects(canfield("replay", *row["deal"].split(), *options))
    assert (answer["won"], answer["home"]) == (row["name"] == "won", int(row["home"]))
    assert sorted(answer["legal"]) == sorted(row["legal"].split())


def test_replay_draws_the_cards_that_show_and_no_other():
    deal = Deal.from_number(1729)
    drawing = canfield("replay", 1729, "--moves", "draw draw").stdout
    showing = {deal.reserve[-1], deal.base_card, *deal.columns, *deal.stock[3:6]}
    assert {card for card in deal.cards if card.label in drawing} == showing


def test_replay_draws_six_columns_and_an_open_reserve_that_ends_in_its_top_card():
    cards = Deal.from_number(1729).cards
    drawing = canfield("replay", 1729, "--rules", "superior,columns=6,reserve=3").stdout
    heading, *lines = drawing.partition("Reserve 3")[2].splitlines()[:4]
    assert heading.split() == list("123456")
    assert [re.findall(r"(\w+[♣♦♥♠])]", line) for line in lines] == [
        [card.label for card in (cards[0], *cards[4:10])],
        [cards[1].label],
        [cards[2].label],
    ]


def test_each_command_has_its_own_help():
    listed = re.findall(r"^  (\w+) +([A-Z].*)", canfield("--help").stdout.split("RULES")[0], re.M)
    summaries = dict(listed[-12:])
    assert len(set(summaries.values())) == 12
    assert summaries["solve"] == "Find a win, or prove that there is none."
    assert "??" in canfield("analyse", "--help").stdout


def test_the_help_explains_every_game_and_option_once():
    assert {*PRESETS, *OPTIONS, "Kansas"} <= set(re.findall(r"[\w-]+", canfield("--help").stdout))
    for_one = " ".join(canfield("replay", "--help").stdout.split())
    assert ("see canfield --help" in for_one, "storehouse" in for_one) == (True, False)


def test_the_json_of_solvitaire_has_the_piles_of_the_rules_and_fits_no_others():
    written = canfield("deal", 7, "--solvitaire", "--rules", "chameleon").stdout
    assert [len(pile) for pile in json.loads(written).values()] == [12, 1, 3, 36]
    assert canfield("deal", written, "--rules", "chameleon").stdout.startswith(
        f"{Deal.from_number(7)} "
    )
    assert "a list of 4 piles under classic" in canfield("replay", written, "-r", "classic").stderr
    assert "is not its canfield: give --rules" in canfield("replay", written).stderr
    refused = canfield("deal", 7, "--solvitaire", "--rules", "storehouse")
    assert (refused.returncode, "only for a dealt base card" in refused.stderr) == (2, True)


def test_a_terminal_without_suit_symbols_gets_letters():
    drawing = canfield_process("replay", 1729, PYTHONIOENCODING="ascii").stdout
    assert f"{Deal.from_number(1729).base_card.suit}]" in drawing
    assert drawing.count("?") == 1  # That of the link.


@pytest.mark.parametrize("command", ["replay", "hint", "solve"])
def test_an_illegal_move_exits_with_1_and_its_reason(command):
    result = canfield(command, 1, "--moves", "draw redeal")
    assert (result.returncode, result.stdout) == (1, "")
    assert "move 2, redeal: the stock still has cards" in result.stderr


@pytest.mark.parametrize("command", ["deal", "replay", "hint", "solve"])
def test_an_unreadable_deal_gets_an_error_object(command):
    result = canfield(command, str(WON.deal).replace("7D", "7H"), "--json")
    assert objects(result) == [{"line": 1, "error": "7H appears twice, and 7D is missing"}]
    assert result.returncode == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("replay", "the deal is empty"),
        ("replay 1 --moves [/bold]", "'/bold' is not a move"),
        ("replay 1 --rules [/red]", "'/red' is not a preset"),
        ("deal 1 --new", "give one of"),
        ("deal --daily 2026-02-30", "is not a date"),
        ("deal --daily 9999-12-31 --count 2", "the calendar ends"),
        ("deal 9007199254740991 --count 2", "cannot pass"),
        ("solve", "either a deal or --file"),
        ("solve pyproject.toml", "put --file before each file"),
        ("solve --file - pyproject.toml", "put --file before each file"),
        ("solve --file - --file -", "only once"),
        ("solve 1 --timeout -1", "number of seconds"),
        ("solve 1 --memory inf", "'--memory': give a whole number"),
        ("solve 1 --memory 0", "'--memory': give a whole number"),
        ("solve 1 --max-positions 33.3", "'--max-positions': give a whole number"),
        ("solve --file - --jobs nan", "'-j': give a whole number"),
        ("solve 1 --timeout nan", "number of seconds"),
        ("solve --file no-such-file", "cannot read 'no-such-file'"),
        ("solve --file .", "cannot read '.'"),
        ("survey --deals 0", "--deals"),
        ("survey --deals 2 --first 9007199254740991", "the last deal number"),
        ("survey --deals 1 --retry-unknown", "goes with --results"),
        ("survey --deals 1 --results .", "is not a file"),
    ],
)
def test_unreadable_input_exits_with_2_and_its_cause(arguments, cause):
    result = canfield(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    "limit", ["--timeout inf", "--timeout 1e999", "--memory 1", "--memory 1,048,576"]
)
def test_the_ends_of_each_limit_work(limit):
    [answer] = objects(canfield("solve", *NEARLY_WON, *limit.split(), "--json"))
    assert answer["verdict"] == "winnable"


@pytest.mark.parametrize(
    ("command", "first", "last"),
    [
        ("replay 1", "--rules relaxed", "-r blake-gent"),
        ("replay 1", "--moves draw", "--moves=draw,draw"),
        ("deal 1 --json --json", "--count 3", "--count 2"),
    ],
)
def test_of_a_repeated_option_the_last_counts_and_a_note_says_so(command, first, last):
    once = canfield(*f"{command} {last}".split())
    twice = canfield(*f"{command} {first} {last}".split())
    assert (twice.returncode, twice.stdout, once.stderr) == (0, once.stdout, "")
    note = f"canfield: {first.split()[0]} is given 2 times: only the last one counts"
    assert complaints(twice.stderr) == [note]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a disk that is always full")
@pytest.mark.parametrize("arguments", [["deal", "1"], ["--help"]])
def test_a_failed_write_names_standard_output(arguments):
    with Path("/dev/full").open("wb") as full:
        result = subprocess.run([*COMMAND, *arguments], stdout=full, stderr=subprocess.PIPE)
    cause = "canfield: cannot write to standard output: No space left on device"
    assert (result.returncode, complaints(result.stderr)) == (4, [cause])


def test_a_closed_pipe_exits_with_141_as_windows_reports_it_too(monkeypatch, tmp_path):
    with (tmp_path / "pipe").open("w") as pipe, monkeypatch.context() as patch:
        patch.setattr(pipe, "write", Mock(side_effect=OSError(errno.EINVAL, "Invalid argument")))
        patch.setattr(sys, "stdout", pipe)
        patch.setattr(sys, "platform", "win32")
        with pytest.raises(SystemExit, match="141"):
            output.say("text")


def test_the_help_warns_of_other_programs_numbers_and_rules():
    words = " ".join(canfield("solve", "--help").stdout.split()).replace("- ", "-")
    assert "Other programs number their deals differently" in words
    assert "Solvitaire's verdicts belong to blake-gent" in canfield("--help").stdout


def test_solve_gives_a_line_that_wins():
    result = canfield("solve", *NEARLY_WON, "--json")
    [answer] = objects(result)
    assert {"deal", "verdict", "moves", "positions", "seconds"} <= set(answer)
    assert Game(WON.deal, Rules(), WON.moves[:-6]).play(*map(Move.parse, answer["moves"])).is_won
    assert not result.stderr


def test_the_line_shown_to_a_person_can_be_pasted_back():
    verdict, line, _ = canfield("solve", *NEARLY_WON).stdout.split("\n\n")
    assert "is winnable under classic" in verdict
    assert Game(WON.deal, Rules(), WON.moves[:-6] + parse_moves(line)).is_won


def test_any_verdict_is_a_job_done():
    lost, open_ = canfield("solve", DEAD.deal), canfield("solve", WON.deal, "--timeout", 0)
    assert (lost.returncode, open_.returncode) == (0, 0)
    assert "is unwinnable" in lost.stdout
    assert "reached a limit" in open_.stdout


def test_a_hint_is_a_proved_legal_move():
    [answer] = objects(canfield("hint", *NEARLY_WON, "--json"))
    assert Move.parse(answer["move"]) in Game(WON.deal, Rules(), WON.moves[:-6]).legal_moves()
    assert answer["proved"] is True
    assert answer["reason"]


@pytest.mark.parametrize("game", [WON, DEAD], ids=["won", "lost"])
def test_a_finished_game_has_no_hint(game):
    [answer] = objects(canfield("hint", game.deal, "--moves", format_moves(game.moves), "--json"))
    assert answer["move"] is None


def test_what_deal_prints_is_a_file_for_solve():
    dealt = canfield("deal", 5, "--count", 3).stdout
    solved = objects(canfield("solve", "--file", "-", "--json", *QUICK, given=dealt))
    assert [one["deal"] for one in solved] == [str(Deal.from_number(n)) for n in (5, 6, 7)]


def test_a_plain_search_confirms_a_loss_alone_and_in_a_check(tmp_path):
    [tuned] = objects(canfield("solve", 7681, "--json"))
    [plain] = objects(canfield("solve", 7681, "--plain", "--json"))
    assert tuned["verdict"] == plain["verdict"] == "unwinnable"
    assert plain["positions"] > tuned["positions"]
    (file := tmp_path / "known.csv").write_text("deal,classic\n7681,unwinnable\n")
    [checked] = objects(canfield("solve", "--check", "--plain", "--file", file, "--json"))
    assert (checked["outcome"], checked["positions"]) == ("agree", plain["positions"])


def test_a_short_win_is_called_the_shortest_only_when_that_is_proved():
    [answer] = objects(canfield("solve", *NEARLY_WON, "--short", "--json"))
    assert answer["shortest"] is True
    assert "This is the shortest win" in canfield("solve", *NEARLY_WON, "--short").stdout
    unproved = canfield("solve", 1729, "--short", "--max-positions", 1000).stdout
    assert "not ruled out" in unproved
    assert "shortest" not in unproved


@pytest.mark.parametrize("form", [[], ["--json"]], ids=["text", "json"])
def test_a_short_search_says_winnable_at_once_and_ctrl_c_prints_its_best_line(form):
    with started("solve", 1729, "--short", "--timeout", "inf", *form) as process:
        assert process.stderr.readline().startswith(b"canfield: winnable, in ")
        process.send_signal(signal.SIGINT)
        printed, rest = process.communicate(timeout=PATIENCE)
    line = " ".join(json.loads(printed)["moves"]) if form else printed.decode().split("\n\n")[1]
    assert Game(Deal.from_number(1729), moves=parse_moves(line)).is_won
    assert (process.returncode, rest) == (130, b"")
