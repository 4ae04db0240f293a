"""What counts in the statistics, the history, and sharing."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.games import OPEN, WON, after, opening
from tests.browser.records import (
    archived,
    export,
    has_figures,
    import_file,
    leave,
    loss,
    plant,
    result,
    show,
    start,
    win,
)
from tests.coach.lost_games import BLUNDER
from tests.tables import position

# As on a phone that joins over plain HTTP.
INSECURE = """
    window.readClipboard = navigator.clipboard.readText.bind(navigator.clipboard);
    delete Navigator.prototype.clipboard;
    delete Navigator.prototype.storage;
    delete Crypto.prototype.randomUUID;
"""
SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async (data) => { window.shared = data; };
"""
SHARED_FILE = (
    "async () => [shared.files[0].name, shared.files[0].type, await shared.files[0].text()]"
)


def test_statistics_are_kept_by_rules_and_grade_with_helped_wins_apart(player):
    games = [
        result(1, elapsed=65_000),
        result(2, hints=1, helped=True, elapsed=30_000),
        result(3, undos=1, grade="hard", elapsed=20_000),
        loss(4, home=9),
        result(5, rules="relaxed", grade=None),
        result(6, given="draw"),
    ]
    dialog = show(plant(player, games).visit(), "statistics")
    has_figures(dialog, played=5, won=4, rate="80%", streak=1, longest=3)
    has_figures(dialog, unaided_wins=2, unaided_time="1:05", helped_wins=2, helped_time="0:20")
    expect(dialog.get_by_role("img")).to_have_accessible_name(
        "Cards on the foundations: 52, 52, 52, 9, 52"
    )
    dialog.get_by_label("Difficulty").select_option("easy")
    has_figures(dialog, played=3, streak=0, helped_time="0:30", unaided_moves=len(WON.moves))
    dialog.get_by_role("combobox", name="Game").select_option("relaxed")
    has_figures(dialog, played=0, rate="\N{EN DASH}", unaided_time="\N{EN DASH}")
    dialog.get_by_label("Difficulty").select_option("Not graded")
    has_figures(dialog, played=1, won=1)


def test_a_win_counts_once_and_as_it_first_was(player):
    slower = result(1, grade=None, elapsed=9_000_000)
    summary = win(plant(player, [slower]).open(OPEN))
    expect(summary).to_contain_text("Your best time!")
    player.press("Close")
    player.press("Undo")
    player.press("Redo")
    expect(summary).to_contain_text("first win counts")
    start(player, "Restart")
    expect(win(player)).to_contain_text("You had won this deal before")
    has_figures(show(player, "statistics"), played=2, won=2, unaided_wins=2, helped_wins=0)


def test_the_history_tells_lost_games_from_unfinished_ones(player):
    player.open(position("no-card-can-ever-move")).tap_stock()
    player.open(BLUNDER).tap_stock()
    player.press("Can I still win?")
    expect(player.status("verdict")).to_have_text("Lost from here")
    player.open(after(0)).play(after(0), WON.moves[0])
    history = show(plant(player, [result(1)]).visit("?deal=7"), "history")
    for outcome, rows in {
        "Lost": ["Deal 18", "Custom deal"],
        "Won": ["Deal 1"],
        "Unfinished": ["Custom deal"],
    }.items():
        history.get_by_label(outcome, exact=True).check()
        expect(history.locator("li strong")).to_have_text(rows)
    history.locator("summary").click()
    player.button("Continue").press("Enter")
    player.sees(after(1))


def test_a_deletion_and_its_undo_reach_other_tabs_reloads_and_exports(player, new_player):
    win(plant(player, [loss(1)]).open(OPEN))
    other = new_player(beside=leave(player)).visit()
    statistics, history = show(other, "statistics"), show(player, "history")
    has_figures(statistics, played=2)

    def delete(row):
        history.locator("summary").nth(row).press("Enter")
        player.button("Delete").press("Enter")

    def exported():
        games = json.loads(export(other))["results"]
        return [game["outcome"] for game in games if game["outcome"] != "seen"]

    for row, left in [(1, "won"), (0, "begun")]:
        delete(row)
        has_figures(statistics, played=1)
        assert exported() == [left]
        history.get_by_role("button", name="Undo").press("Enter")
        expect(history.locator("li")).to_have_count(2)
        has_figures(statistics, played=2)
    has_figures(show(other.reload(), "statistics"), played=2, won=1)
    delete(0)
    has_figures(statistics, played=1, won=0)
    has_figures(show(player.reload(), "statistics"), played=1, won=0)
    assert [game for game in archived(player) if game["outcome"] == "won"] == []


@pytest.mark.slow
def test_a_reset_and_its_undo_reach_other_tabs_reloads_and_exports(player, new_player):
    statistics = show(plant(player, [loss(1), result(2)]).visit(), "statistics")
    theirs = show(new_player(beside=player).visit(), "statistics")
    player.press("Reset the statistics")
    has_figures(theirs, played=0)
    expect(show(player.reload(), "history").locator("li")).to_have_count(2)
    has_figures(show(player, "statistics"), played=0)
    file = export(player)
    player.press("Undo the reset")
    for each in [statistics, theirs]:
        has_figures(each, played=2)

    # The reset moves with the record, but never hides games that were played elsewhere.
    for here, played in [([], 0), ([result(3)], 3)]:
        moved = plant(new_player(), here).visit()
        show(moved, "statistics")
        assert import_file(moved, file) == "Imported 2 games."
        has_figures(moved.dialog("statistics"), played=played)


def test_a_game_of_the_history_can_be_shared_replayed_and_retried(player):
    games = [result(1, deal=str(WON.deal)), *(loss(number) for number in range(2, 28))]
    dialog = show(plant(player, games).visit("?deal=7"), "history")
    expect(dialog.locator("li")).to_have_count(25)

    def choose(action):
        show(player, "history")
        # By keys: such quick clicks on one spot would be a double tap.
        player.button("Show earlier games").press("Enter")
        expect(player.button("Show earlier games")).to_be_hidden()
        dialog.locator("summary").last.press("Enter")
        player.button(action).press("Enter")

    choose("Review")
    expect(player.page.locator("#review")).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player.status("deal")).to_contain_text("Deal 7")
    choose("Start again")
    player.sees(after(0))
    choose("Share")
    player.page.goto(player.page.locator('[name="position"]').input_value())
    player.sees(WON)


def test_a_position_is_copied_as_a_link_even_over_plain_http(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.page.add_init_script(INSECURE)
    game = opening("AH-3 draw", "relaxed,draw=1")
    dialog = show(player.open(game), "share")
    links = []
    for part in ["deal", "position"]:
        player.press(f"Copy the {part}")
        expect(dialog).to_contain_text("Copied.")
        links.append(player.page.evaluate("() => readClipboard()"))
    for link, wanted in zip(links, [after(0, game), game], strict=True):
        player.page.goto(link)
        player.sees(wanted)


def test_a_deal_is_opened_by_its_number_and_the_game_in_progress_is_kept(player):
    player.open(after(0)).play(after(0), WON.moves[0])
    dialog = show(player, "share")
    dialog.get_by_label("Open a deal").fill("<b>x</b>")
    player.press("Open")
    expect(dialog.locator(".said")).to_contain_text("<b>x</b>")
    dialog.get_by_label("Open a deal").fill("Deal 1,729")
    player.press("Open")
    expect(player.status("deal")).to_contain_text("Deal 1729")
    player.press("Go back")
    player.sees(after(1))


def test_a_shared_win_challenges_a_friend_and_a_sent_record_imports(new_player):
    player, friend = new_player(), new_player()
    player.page.add_init_script(SHARE_SHEET)
    moves = win(player.open(OPEN)).locator('[data-figure="moves"]').text_content()
    player.press("Challenge a friend")
    link = player.page.evaluate("() => shared.text").split()[-1]
    assert link == f"{player.address}?deal={OPEN.deal}&beat={moves}".replace(" ", "+")
    friend.page.goto(link)
    expect(friend.wait_for_cards().reload().notice("challenge")).to_contain_text(f"{moves} moves")
    friend.tap_stock(13)  # Once round the stock, for nothing.
    expect(win(friend)).to_contain_text("which is 13 moves fewer")
    friend.press("Play today\N{RIGHT SINGLE QUOTATION MARK}s daily deal")
    expect(friend.status("deal")).to_contain_text("Daily")

    show(player, "statistics").get_by_role("button", name="Send to another device").press("Enter")
    expect(player.dialog("statistics")).to_contain_text("On the other device")
    name, kind, text = player.page.evaluate(SHARED_FILE)
    assert (name[-4:], kind) == (".txt", "text/plain")
    show(friend, "statistics")
    assert import_file(friend, text.encode(), name) == "Imported 1 game."
