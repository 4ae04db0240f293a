"""The record is safe: in an export, between tabs, and when storage is in trouble."""

import json
import re

import pytest
from playwright.sync_api import expect

from canfield import Game, Move, Rules
from tests.browser.games import OPEN, WON, after
from tests.browser.player import IPHONE
from tests.browser.records import (
    EXPORTS,
    STORAGES,
    archived,
    export,
    export_of,
    has_figures,
    import_file,
    loss,
    plant,
    result,
    show,
    win,
)

pytestmark = pytest.mark.slow

NOTHING_NEW = "Every game in that file is here already."
DEAF_TO_OTHER_TABS = 'addEventListener("storage", (event) => event.stopImmediatePropagation())'
HAS_ITS_VERDICT = "() => JSON.parse(localStorage[`canfield.game.${history.state.game}`]).verdict"
NO_ARCHIVE = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"

FAILING_ARCHIVE = """{
    const { open } = IDBFactory.prototype;
    window.failures = %s;
    IDBFactory.prototype.open = function (...what) {
        if (failures-- > 0) throw new DOMException("Connection lost", "UnknownError");
        return open.apply(this, what);
    };
}"""


def said(player):
    return player.dialog("statistics").get_by_role("status")


def has_the_fixtures_record(player):
    has_figures(show(player, "calendar"), best=2, won=2)
    expect(show(player, "history").locator("li")).to_have_count(6)
    has_figures(show(player, "statistics"), won=3, unaided_wins=2, helped_wins=1)


@pytest.mark.parametrize("file", STORAGES, ids=lambda file: file.stem)
def test_the_storage_of_each_release_opens_whole(player, file):
    stored = json.loads(file.read_text())
    plant(player, stored["indexedDB"], stored["localStorage"]).visit()
    player.sees(after(3))
    player.press("Redo")
    player.sees(after(4))
    has_the_fixtures_record(player)
    expect(player.notice("storage")).to_be_hidden()
    assert json.loads(export(player))["settings"]["leftHanded"]


@pytest.mark.parametrize("file", EXPORTS, ids=lambda file: file.stem)
def test_the_export_of_each_release_opens_whole_and_a_second_import_changes_nothing(player, file):
    show(player.visit("?deal=7"), "statistics")
    assert import_file(player, file.read_bytes()) == "Imported 6 games."
    player.sees(after(3))
    player.wait_until(HAS_ITS_VERDICT)
    once, stored = export(player), (player.storage(), archived(player))
    assert json.loads(once)["settings"]["leftHanded"]
    on_the_table, *others = json.loads(file.read_text())["results"]
    kept = {game["id"]: game for game in json.loads(once)["results"]}
    assert [kept[game["id"]] for game in others] == others
    assert kept[on_the_table["id"]] | {"elapsed": 0} == on_the_table | {"elapsed": 0}
    assert import_file(player, file.read_text().encode("utf-16")) == NOTHING_NEW
    assert (export(player), (player.storage(), archived(player))) == (once, stored)
    has_the_fixtures_record(player)


def test_an_import_merges_or_is_refused_whole(player):
    here = [result(1), loss(2), result(3), loss(4)]
    there = [loss(1, endedAt=2 * 10**12), result(2), result(3, endedAt=2 * 10**12), result(5)]
    show(plant(player, here).visit(), "statistics")
    before = export(player)
    bad = export_of([*there, result(6, rules="<img src=x>")], leftHanded=True)
    assert import_file(player, bad, name="<b>x.json") == (
        "<b>x.json was not imported: “rules” is missing or wrong in game 5. Nothing has changed."
    )
    assert export(player) == before
    assert import_file(player, export_of(there)) == "Imported 2 games."
    kept = [game for game in json.loads(export(player))["results"] if game["outcome"] != "seen"]
    assert kept == [result(5), loss(4), result(3), result(2), result(1)]


def test_a_record_that_moves_in_mid_game_has_the_same_figures_and_goes_on(player, new_player):
    plant(player, [loss(1), result(2)]).open(after(0)).play(after(0), WON.moves[0])
    has_figures(show(player, "statistics"), played=2, streak=1)
    other = new_player().visit()
    statistics = show(other, "statistics")
    import_file(other, export(player))
    other.sees(after(1))
    has_figures(statistics, played=2, streak=1)
    other.keys("Escape")
    other.play(after(1), WON.moves[1])
    show(other, "statistics")
    import_file(player, export(other))
    player.sees(after(2))
    player.reload().sees(after(2))


def test_settings_that_cannot_be_used_are_not_imported(player):
    show(player.visit(), "statistics")
    file = export_of([result(1)], rules="nonsense", grade="nonsense", leftHanded=True)
    assert import_file(player, file) == "Imported 1 game."
    assert json.loads(export(player))["settings"] == {"leftHanded": True}


def test_two_tabs_keep_each_others_results(player, new_player):
    other = new_player(beside=player.open(OPEN)).open(Game(OPEN.deal, Rules.parse("relaxed")))
    statistics = show(player, "statistics")
    win(other)
    has_figures(statistics, won=1)
    player.keys("Escape")
    win(player)
    has_figures(show(other.reload(), "statistics"), played=2, won=2)


def test_a_tab_that_is_behind_cannot_overwrite_the_other_tabs_win(player, new_player):
    begun = player.open(OPEN).play(OPEN, Move.parse("2C-F"))
    behind = new_player(beside=player)
    behind.page.add_init_script(DEAF_TO_OTHER_TABS)
    behind.visit().sees(begun)
    win(player)
    player.page.close()
    behind.press("Undo")
    behind.sees(OPEN)
    assert behind.saved_game()["win"]["home"] == 52
    has_figures(show(behind.reload(), "statistics"), played=1, unaided_wins=1)


def test_what_cannot_be_read_is_kept_and_told_and_a_backup_mends_only_damage(player):
    unreadable = [{"version": 1} | result(1, moves=7), result(2, version=2)]
    plant(player, [*unreadable, result(3)], {"canfield.game.x": "{not json"}).visit()
    expect(player.notice("storage")).to_contain_text("damaged")
    player.button("Dismiss").press("Enter")
    expect(player.notice("storage")).to_contain_text("newer version")
    statistics = show(player, "statistics")
    has_figures(statistics, won=1)
    export(player)
    expect(said(player)).to_contain_text("-partial.json: 3 more could not be read")
    assert "newer version" in import_file(player, export_of([result(2), result(4)]))
    assert import_file(player, export_of([result(1), result(5)])) == "Imported 2 games."
    has_figures(show(player.reload(), "statistics"), won=3)
    kept = archived(player)
    assert all(any(game | {"id": it["id"]} == it for it in kept) for game in unreadable)
    assert player.storage()["canfield.game.x"] == "{not json"


def test_an_archive_that_fails_to_open_is_tried_again_and_no_partial_export_is_whole(player):
    plant(player, map(result, range(1, 11)))
    player.page.add_init_script(FAILING_ARCHIVE % "1")
    has_figures(show(player.visit("?deal=7"), "statistics"), played=10)
    expect(player.notice("storage")).to_be_hidden()

    player.page.add_init_script("failures = Infinity")
    player.reload().tap_stock()
    expect(player.notice("storage")).to_contain_text("not answering")
    statistics = show(player, "statistics")
    expect(said(player)).to_contain_text("Games may be missing")
    export(player)
    expect(said(player)).to_have_text(re.compile("Exported only 1 game as .*-partial.json"))
    player.page.evaluate("failures = 0")
    assert len(json.loads(export(player))["results"]) == 11
    expect(said(player)).to_contain_text("Exported 11 games")
    has_figures(statistics, played=10)
    expect(player.notice("storage")).to_be_hidden()


@pytest.mark.parametrize("trouble", ["switched off", "full", "newer version"])
def test_play_goes_on_and_wins_are_kept_when_the_archive_fails(player, trouble):
    plant(player, version=2 if trouble == "newer version" else 1)
    if trouble == "switched off":
        player.page.add_init_script(NO_ARCHIVE)
    if trouble == "full":
        quota = {"origin": player.address.rstrip("/"), "quotaSize": 1}
        browser = player.page.context.new_cdp_session(player.page)
        browser.send("Storage.overrideQuotaForOrigin", quota)
    win(player.open(OPEN))
    expect(player.notice("storage")).to_contain_text(trouble)
    statistics = show(player.reload(), "statistics")
    assert trouble in import_file(player, export_of([result(1)]))
    has_figures(statistics, played=1, won=1)
    assert [game["outcome"] for game in json.loads(export(player))["results"]].count("won") == 1


def test_a_game_leaves_the_recent_ones_only_once_the_archive_has_it(player):
    stored = json.loads(STORAGES[0].read_text())["localStorage"]
    won = next(game for game in map(json.loads, stored.values()) if game.get("date"))
    copies = [won | {"id": f"g{n}", "win": won["win"] | {"id": f"g{n}"}} for n in range(9)]
    plant(player, local={f"canfield.game.{it['id']}": json.dumps(it) for it in copies})
    player.page.add_init_script(FAILING_ARCHIVE % "sessionStorage.works ? 0 : Infinity")
    expect(player.visit("?deal=7").notice("storage")).to_be_visible()
    has_figures(show(player, "statistics"), won=9)
    expect(said(player)).to_contain_text("Games may be missing")
    assert len(player.storage()) == 10
    player.page.evaluate("sessionStorage.works = 'yes'")
    player.reload().wait_until("() => localStorage.length === 6")
    has_figures(show(player.reload(), "statistics"), won=9)


def test_a_first_win_asks_to_keep_the_storage_and_on_an_iphone_warns_once(player):
    player.page.add_init_script(f"""
        window.asked = 0;
        StorageManager.prototype.persist = async () => ++asked;
        Object.defineProperty(navigator, "userAgent", {{ value: "{IPHONE}" }});
    """)
    player.open(OPEN)
    assert player.page.evaluate("() => asked") == 0
    expect(player.notice("safari")).to_be_hidden()
    win(player)
    assert player.page.evaluate("() => asked") == 1
    player.keys("Escape")
    expect(player.notice("safari")).to_contain_text("7 days")
    player.notice("safari").get_by_role("button", name="Dismiss").click()
    has_figures(show(player.reload(), "statistics"), won=1)
    expect(player.dialog("statistics")).to_contain_text("Home Screen")
    expect(player.notice("safari")).to_be_hidden()
