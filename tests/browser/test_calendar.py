"""The daily challenge: its calendar, its streak, its par and its result."""

import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from canfield.coach import catalogue
from tests.browser.records import has_figures, plant, result, show, win

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def at(player, moment):
    player.page.clock.set_fixed_time(datetime.fromisoformat(moment).replace(tzinfo=UTC))
    return player


def daily_win(day, won=None, **fields):
    """A win of the challenge of that day of March 2026, at noon on that day unless it is late."""
    ended = int(datetime(2026, 3, won or day, 12, tzinfo=UTC).timestamp() * 1000)
    return result(day, origin="daily", date=f"2026-03-{day:02}", par=99, endedAt=ended) | fields


def win_the_daily(player, label):
    player.page.keyboard.press("Escape")
    player.press("Daily")
    expect(player.status("deal")).to_contain_text(label)
    return win(player)


def test_past_days_can_be_played_and_future_days_cannot(new_player):
    player = at(new_player(timezone_id="UTC"), "2026-03-10T12:00").visit("?daily=2026-03-11")
    expect(player.notice("arrival")).to_contain_text("2026-03-11 opens at your own midnight")
    player.visit("?daily=2026-02-30")
    expect(player.notice("arrival")).to_contain_text("needs a date")
    player.press("Daily")
    player.notice("daily").get_by_role("button", name="Calendar").click()
    sheet = player.page.locator("#calendar")
    expect(sheet.locator("input:enabled")).to_have_count(10)
    expect(sheet.get_by_label("11 March 2026")).to_be_disabled()
    expect(sheet.get_by_label("Later month", exact=True)).to_be_disabled()
    player.press("Earlier month")
    expect(sheet.locator("input:enabled")).to_have_count(28)
    sheet.get_by_label("14 February 2026").check()
    daily = catalogue.daily(date(2026, 2, 14))
    has_figures(sheet, day=f"Sat 14 Feb · {daily.grade.capitalize()} · Par {daily.par}")
    player.press("Play")
    expect(player.status("deal")).to_contain_text("Daily, 14 Feb")
    assert player.saved_game()["deal"] == str(daily.deal.number)


def test_a_result_has_the_par_and_the_streak_and_spoils_nothing(new_player):
    player = at(new_player(timezone_id="UTC", permissions=CLIPBOARD), "2026-03-10T12:00")
    summary = win_the_daily(plant(player, [daily_win(9)]).visit(), "10 Mar")
    par = f"par ({catalogue.daily(date(2026, 3, 10)).par})"
    expect(summary).to_contain_text(f"{par} · 2 days in a row")
    player.press("Copy result")
    expect(summary).to_contain_text("Copied.")
    text = player.page.evaluate("() => navigator.clipboard.readText()")
    title, outcome, moves, streak, link = text.splitlines()
    assert title.startswith("Canfield daily, 10 Mar 2026")
    assert outcome.startswith("Won unaided in 0:")
    assert moves.endswith(par)
    assert (streak, link) == ("★ 2 days in a row", player.address + "?daily=2026-03-10")
    assert not re.search(r"draw|\b[A2-9TJQK][CDHS]\b|[♣♦♥♠]", text)


def test_a_day_joins_the_streak_only_if_it_is_won_by_the_next(new_player):
    wins = [daily_win(1), daily_win(2), daily_win(3, won=4), daily_win(4), daily_win(5, won=7)]
    wins += [daily_win(6), daily_win(6, id="again"), daily_win(7), daily_win(28)]
    player = at(new_player(timezone_id="UTC"), "2026-03-08T12:00")
    sheet = show(plant(player, wins).visit(), "calendar")
    has_figures(sheet, current=2, best=4, won=8)
    expect(sheet.get_by_label("5 March 2026 · won late")).to_be_visible()
    has_figures(show(at(player, "2026-03-09T00:01"), "calendar"), current=0, best=4)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        # The clocks go forward, and the second day has 23 hours.
        ("Europe/London, 2026-03-28T23:50, 28 Mar", "Europe/London, 2026-03-29T22:50, 29 Mar"),
        # The clocks go back, and nearly 49 hours pass.
        ("Europe/London, 2026-10-23T23:05, 24 Oct", "Europe/London, 2026-10-25T23:55, 25 Oct"),
        # Over the date line, and the 11th never comes.
        ("America/Denver, 2026-06-11T03:00, 10 Jun", "Australia/Sydney, 2026-06-11T21:00, 12 Jun"),
        # Back over it, to the day before.
        ("Pacific/Auckland, 2026-06-10T20:00, 11 Jun", "Pacific/Niue, 2026-06-11T05:00, 10 Jun"),
    ],
)
def test_the_streak_survives_a_change_of_clocks_and_travel(new_player, before, after):
    zone, moment, day = before.split(", ")
    player = at(new_player(timezone_id=zone), moment).visit()
    win_the_daily(player, day)
    carried = player.page.context.storage_state(indexed_db=True)
    zone, moment, day = after.split(", ")
    player = at(new_player(timezone_id=zone, storage_state=carried), moment).visit()
    has_figures(show(player, "calendar"), current=1)
    win_the_daily(player, day)
    has_figures(show(player, "calendar"), current=2, best=2)
