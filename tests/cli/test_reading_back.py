"""A game is rules, a deal and moves, in every form that the command writes or reads."""

import csv
import json

import pytest

from canfield import Deal, Game
from tests.cli.running import QUICK, canfield, objects
from tests.tables import DATA

GAME = {"number": 2, "deal": str(Deal.from_number(2)), "rules": "blake-gent", "played": ["TC-2"]}
LINK = "https://example.org/de/play.html?lang=de&deal=2&rules=blake-gent&moves=TC-2&beat=99#top"


def games(result):
    assert result.returncode == 0, result.stderr
    return [{key: answer[key] for key in GAME} for answer in objects(result)]


def solved(given, *options):
    return canfield("solve", "--file", "-", "--json", *QUICK, *options, given=given)


@pytest.mark.parametrize("command", ["deal", "replay", "solve", "hint", "autoplay", "review"])
def test_each_command_opens_a_link_and_what_it_prints_reads_back_as_that_game(command):
    printed = canfield(command, LINK, "--json")
    assert games(printed) == games(solved(printed.stdout)) == [GAME]
    assert games(canfield("replay", printed.stdout, "--json")) == [GAME]


@pytest.mark.parametrize(
    "given",
    [
        LINK,
        f"Can you win it? {LINK}",
        f'name,link\nAnn,"{LINK}"',
        f'deal number,link\n2,"{LINK}"',
        "deal,rules,moves,link\n2,blake-gent,TC-2,https://example.org/?page=3",
        "deal,rules,moves\n2,blake-gent,TC-2",
        "deal;rules;played;verdict;moves\n2;blake-gent;TC-2;winnable;draw",
        json.dumps(GAME, indent=2),
    ],
)
def test_a_file_brings_rules_and_moves_unless_a_flag_gives_others(given):
    assert games(solved(given)) == [GAME]
    assert games(solved(given, "--rules", "relaxed")) == [GAME | {"rules": "relaxed"}]
    assert games(solved(given, "--moves", "")) == [GAME | {"played": []}]


def test_a_flag_overrides_a_link_too():
    other = canfield("replay", LINK, "-r", "classic", "-m", "draw", "--json")
    assert games(other) == [GAME | {"rules": "classic", "played": ["draw"]}]


def test_the_moves_of_an_answer_were_not_played():
    as_release_2_wrote = {"number": 2, "deal": GAME["deal"], "rules": "blake-gent"}
    for answer in ({"verdict": "winnable"}, {"won": False}):
        given = json.dumps(as_release_2_wrote | answer | {"moves": ["TC-2"]})
        assert games(solved(given)) == [GAME | {"played": []}]


def test_a_number_that_is_not_that_of_the_cards_is_dropped():
    for number in (3, 0, "x"):
        assert games(solved(json.dumps(GAME | {"number": number}))) == [GAME | {"number": None}]


def test_a_shared_daily_opens_that_days_deal():
    shared = (
        "Canfield daily, 10 Mar 2026 · Hard\nWon with help in 6:12 · 1 hint · try 2\n"
        "131 moves · 19 over par (112)\nCan you win it in fewer moves?\n"
        "https://example.org/?daily=2026-03-10&beat=131\n"
    )
    daily = games(canfield("deal", "--daily", "2026-03-10", "--json"))
    assert games(solved(shared)) == games(canfield("replay", shared, "--json")) == daily


@pytest.mark.parametrize("asked", [[5, "--count", 2], ["--new"], [5], [GAME["deal"]]], ids=str)
def test_the_lines_that_deal_prints_keep_their_numbers_and_rules(asked):
    lines = canfield("deal", *asked, "--rules", "rainfall,passes=2").stdout
    found = games(solved(lines))
    assert {game["rules"] for game in found} == {"rainfall,passes=2"}
    assert all((game["number"] is None) == (asked == [GAME["deal"]]) for game in found)


def test_a_survey_reads_back_under_its_rules_and_joined_files_count_each_deal_once(tmp_path):
    path = tmp_path / "six.csv"
    command = ["survey", "--deals", 6, "-r", "blake-gent", "-j", 1, "--results", path, "--json"]
    assert objects(canfield(*command))[0]["winnable"] == 3
    joined = canfield("solve", "--file", "-", given=path.read_text() * 2)
    assert joined.stdout.endswith("6 deals under blake-gent: 3 winnable, 3 unwinnable, 0 unknown\n")
    assert "answered once" in joined.stderr
    assert len(objects(canfield("solve", "--check", "-f", path, "-f", path, "--json"))) == 6
    header, *rows = path.read_text().splitlines()
    lost = "\n".join([header, *(row for row in rows if "unwinnable" in row)])
    played = objects(canfield("autoplay", "--file", "-", "--json", given=lost))
    assert [(one["rules"], one["won"]) for one in played] == [("blake-gent", False)] * 3


def test_a_survey_of_the_first_release_reads_back_under_its_rules():
    found = games(solved((DATA / "survey-by-1.0.0.csv").read_text()))
    assert [(game["number"], game["rules"]) for game in found] == [
        (number, "blake-gent,draw=1") for number in range(1, 11)
    ]


def test_solvitaires_deals_are_played_under_its_rules():
    theirs = (DATA / "solvitaire-deal-only.json").read_text()
    assert [game["rules"] for game in games(solved(theirs))] == ["blake-gent"]
    assert [game["rules"] for game in games(solved(theirs, "-r", "classic"))] == ["classic"]


@pytest.mark.parametrize("indent", ["as exported", None, 2])
def test_an_exported_record_is_a_file_of_games(indent):
    text = (DATA / "export-format-1.json").read_text()
    record = json.loads(text)
    answers = solved(text if indent == "as exported" else json.dumps(record, indent=indent))
    assert [(game["deal"], game["rules"], game["played"]) for game in games(answers)] == [
        (str(Deal.parse(game["deal"])), game["rules"], game["moves"].split())
        for game in record["results"]
    ]
    if indent == "as exported":
        assert [answer["line"] for answer in objects(answers)] == list(range(2, 9))


def test_an_illegal_move_in_a_file_names_its_line_and_the_rest_is_done():
    result = solved("/?deal=1&moves=draw,redeal\n2\n")
    wrong, right = objects(result)
    assert (wrong["line"], wrong["error"][:15], right["number"]) == (1, "move 2, redeal:", 2)
    assert result.returncode == 1


def at_a_real_table(number, draws):
    """The line of someone who has seen the deal and so many draws."""
    cards = str(Deal.from_number(number)).split()
    return " ".join(card if 12 <= at < 18 + 3 * draws else "??" for at, card in enumerate(cards))


def test_a_fair_hint_needs_only_the_cards_that_were_seen():
    for rules in ("classic", "rainfall,draw=3"):
        options = ["--fair", "--moves", "draw draw", "--rules", rules, "--json"]
        [partly] = objects(canfield("hint", at_a_real_table(2, 2), *options))
        [wholly] = objects(canfield("hint", 2, *options))
        assert partly == wholly | {"number": None, "deal": at_a_real_table(2, 2)}


def test_a_move_that_turns_up_an_unseen_card_asks_for_it():
    result = canfield("hint", at_a_real_table(2, 1), "--fair", "--moves", "draw draw")
    assert "move 2, draw, turns up cards 22, 23 and 24 of the deal line" in result.stderr
    assert result.returncode == 2


@pytest.mark.parametrize("command", ["solve", "hint", "autoplay", "review"])
def test_what_needs_every_card_points_to_analyse(command):
    result = canfield(command, at_a_real_table(2, 1))
    assert (result.returncode, "canfield analyse" in result.stderr) == (2, True)


def test_analyse_takes_a_file_of_links_real_tables_and_exported_games():
    options = ["--orders", 2, "--json"]
    export = json.loads((DATA / "export-format-1.json").read_text())
    export["results"] = export["results"][1:3]
    given = f"{LINK}\n{at_a_real_table(2, 0)}\n/?deal=0\n{json.dumps(export)}\n"
    result = canfield("analyse", "--file", "-", *options, given=given)
    link, table, wrong, begun, won = objects(result)
    assert link == objects(canfield("analyse", LINK, *options))[0] | {"line": 1}
    assert {choice["verdict"] for choice in table["choices"]} == {None}
    assert (wrong["line"], "deal number" in wrong["error"], result.returncode) == (3, True, 2)
    assert (begun["rules"], begun["played"]) == ("relaxed,draw=1", ["draw", "draw"])
    assert (won["choices"], won["line"]) == ([], 4)


def test_review_takes_a_players_game_to_its_end_and_solve_takes_it_as_it_began(tmp_path):
    path = tmp_path / "games.csv"
    canfield(
        "evaluate", "careless", "sensible", "--deals", 1, "--first", 4, "-j", 1, "--results", path
    )
    moves = [row["moves"].split() for row in csv.DictReader(path.read_text().splitlines())]
    assert [game["played"] for game in games(canfield("review", "-f", path, "--json"))] == moves
    assert [game["played"] for game in games(solved(path.read_text()))] == [[]]
    played = canfield("autoplay", 4, "--json")
    [reviewed] = games(canfield("review", played.stdout, "--json"))
    assert reviewed["played"] == objects(played)[0]["moves"] != []


def test_a_row_whose_link_is_of_another_deal_is_refused():
    result = solved(f'deal,link\n3,"{LINK}"')
    assert (result.returncode, "the link is of another deal" in result.stderr) == (2, True)


def test_the_library_keeps_the_rules_of_a_line_that_deal_printed():
    game = Game.parse(canfield("deal", 2, "--rules", "blake-gent").stdout)
    assert (str(game.deal), str(game.rules)) == (GAME["deal"], GAME["rules"])
