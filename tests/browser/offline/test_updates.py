"""A new release takes the place of the one that is stored, and nothing is lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.games import opening
from tests.browser.offline.releases import release, release_2_0_0
from tests.browser.offline.visitor import needed_of
from tests.browser.static_host import CACHED_BRIEFLY

pytestmark = pytest.mark.slow

# As release 2.0.0 saved it.
SAVED_GAME = json.loads(
    """{"id":"1g1wfpx1srl2cr1n7a3j8","date":null,"verdict":null,"grade":null,"par":null,
    "scored":false,"restarted":false,"previous":null,"given":[],"line":["draw","draw"],"played":2,
    "joined":[],"begun":true,"home":1,"hints":0,"undos":0,"helped":false,"elapsed":1583,
    "startedAt":1798579014559,"movedAt":1798579016283,"zone":0,"touchedAt":1798579017790,
    "wonAt":null,"win":null,"deal":"2","rules":"classic","origin":"link","version":1}"""
)


def test_an_update_comes_with_its_engine_and_the_old_files_go_with_the_last_old_tab(visitor, host):
    host.headers = CACHED_BRIEFLY
    visitor.open(opening("draw")).ready()
    host.publish(release(2))
    visitor.takes_update()
    assert host.count("python.wasm") == 1
    host.is_up = False

    second = visitor.another_tab().visit().ready()
    assert (visitor.edition, second.edition) == (1, 2)
    assert visitor.stored() == needed_of(release(1)) | needed_of(release(2))
    visitor.is_hinted(2)
    visitor.page.close()
    second.reload().ready().sees(opening("draw"))
    second.is_hinted(2)
    assert second.stored() == needed_of(release(2))


@pytest.mark.parametrize("service_workers", ["block", "allow"])
def test_a_tab_gets_a_hint_after_its_files_have_been_dropped(new_visitor, host, service_workers):
    host.headers = CACHED_BRIEFLY
    host.fault = lambda path, it: path.startswith("engine/") and it.send(b"", status=503)
    visitor = new_visitor(service_workers=service_workers).open(opening())
    visitor.is_not_ready("Not ready")
    visitor.keys("Escape")
    host.publish(release(2))
    host.fault = lambda path, it: path == "service-worker.js" and it.send(b"", status=503)
    visitor.tap_stock()
    visitor.is_hinted(2)
    visitor.press("Daily")
    expect(visitor.status("moves")).to_have_text("0 moves")


def test_a_cached_page_whose_script_has_been_dropped_brings_the_new_page(new_visitor, host):
    stale = [release(1)["index.html"]]
    host.publish(release(2))
    host.fault = lambda path, it: path == "" and stale and it.send(stale.pop())
    assert new_visitor().visit().edition == 2


@pytest.mark.parametrize("missing", ["rules-fr.html", "game.js", "/worker.js"])
def test_an_update_is_not_taken_until_every_file_is_right(visitor, host, missing):
    visitor.visit().ready()
    host.publish(release(2))
    old_page = release(1)["rules-fr.html"]
    host.fault = lambda path, it: path.endswith(missing) and it.send(old_page)
    visitor.refuses_update()
    host.is_up = False
    assert visitor.reload().ready().edition == 1
    visitor.is_hinted(1)


def test_two_copies_under_one_origin_leave_each_other_alone(visitor, host):
    visitor.visit().ready()
    other = visitor.another_tab(host.publish(release(2), "/games/one/beta/")).visit().ready()
    visitor.reload().ready()
    host.is_up = False
    assert (visitor.reload().ready().edition, other.reload().ready().edition) == (1, 2)


def test_an_installed_copy_of_release_2_0_0_updates_with_nothing_lost(visitor, host):
    host.publish(release_2_0_0())
    visitor.page.goto(host.address)
    visitor.ready().page.evaluate(
        "(game) => localStorage.setItem(`canfield.game.${game.id}`, JSON.stringify(game))",
        SAVED_GAME,
    )
    host.publish(release())
    visitor.page.reload()
    expect(visitor.page).to_have_title("Canfield 2.0.0")
    visitor.eventually(lambda: visitor.stored() > needed_of(release()))
    visitor.wait_until_active()
    host.is_up = False
    assert (
        visitor.page.evaluate("fetch('engine/0123456789ab/python.zip').then((it) => it.text())")
        == "old"
    )

    visitor.reload().ready().is_hinted()
    expect(visitor.status("moves")).to_have_text("2 moves")
    assert visitor.stored() == needed_of(release())
