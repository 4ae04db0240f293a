"""The daily challenge: its calendar, its streak, its par and its result."""

import re
from datetime import UTC, date, datetime

from playwright.sync_api import expect

from canfield.coach import catalogue
from tests.browser.records import has_figures, plant, result, show, start, win

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def at(player, moment):
    player.page.clock.set_fixed_time(datetime.fromisoformat(moment).replace(tzinfo=UTC))
    return player


def daily_win(day, won=None, **fields):
    """A win of the challenge of that day of March 2026, at noon on that day unless it is late."""
    ended = int(datetime(2026, 3, won or day, 12, tzinfo=UTC).timestamp() * 1000)
    return result(day, origin="daily", date=f"2026-03-{day:02}", par=99, endedAt=ended) | fields


def test_past_days_can_be_played_and_future_days_cannot(new_player):
    player = at(new_player(timezone_id="UTC"), "2026-01-10T12:00")
    player.choosing(welcomed=True).visit().press("Daily")
    player.notice("daily").get_by_role("button", name="Calendar").click()
    calendar = player.dialog("calendar")
    expect(calendar.locator("input:enabled")).to_have_count(10)
    expect(calendar.get_by_label("11 January 2026")).to_be_disabled()
    expect(calendar.get_by_label("Later month", exact=True)).to_be_disabled()
    player.press("Earlier month")
    expect(calendar.locator("input:enabled")).to_have_count(31)
    calendar.get_by_label("14 December 2025").check()
    daily = catalogue.daily(date(2025, 12, 14))
    has_figures(calendar, day=f"Sun 14 Dec 2025 · {daily.grade.capitalize()} · Par {daily.par}")
    player.press("Play")
    expect(player.status("deal")).to_have_text("Daily, 14 Dec 2025")
    assert player.saved_game()["deal"] == str(daily.deal.number)
    expect(show(player, "calendar").get_by_label("10 January 2026")).to_be_checked()


def test_a_shared_daily_earns_its_mark_and_its_result_spoils_nothing(new_player):
    player = at(new_player(timezone_id="Asia/Tokyo", permissions=CLIPBOARD), "2026-03-10T12:00")
    link = player.address + "?daily=2026-03-10"
    plant(player, [daily_win(8), daily_win(9)]).visit("?daily=2026-03-10")
    expect(show(player, "share").locator('[name="deal"]')).to_have_value(link)
    player.keys("Escape")
    par = catalogue.daily(date(2026, 3, 10)).par
    expect(player.status("par")).to_have_text(f"Par {par}")
    summary, par = win(player), f"par ({par})"
    week = summary.get_by_role("listitem")
    expect(week).to_contain_text([*["March 2026"] * 4, *["2026 · won"] * 3])
    expect(summary).to_contain_text(f"{par} · 3 days in a row")
    assert player.saved_game()["win"]["zone"] == 9 * 60

    def copied(dialog):
        dialog.get_by_role("button", name="Challenge a friend").click()
        expect(dialog).to_contain_text("Copied.")
        return player.page.evaluate("() => navigator.clipboard.readText()")

    text = copied(summary)
    title, outcome, moves, *ending = text.splitlines()
    assert title.startswith("Canfield daily, 10 Mar 2026")
    assert outcome.startswith("Won with no help in ")
    assert moves.endswith(par)
    assert ending == [
        "★ 3 days in a row",
        "Can you win it in fewer moves?",
        f"{link}&beat={moves.split()[0]}",
    ]
    assert not re.search(r"draw|\b[A2-9TJQK][CDHS]\b|[♣♦♥♠]", text)

    calendar = show(player, "calendar")
    expect(calendar.get_by_label("10 March 2026 · won")).to_be_checked()
    has_figures(calendar, medal="3 of 31 days won. Win 7 more days for a bronze medal.")
    calendar.get_by_label("Monday, 9 March 2026").check()
    assert "★ 2 days in a row" in copied(calendar)
    player.keys("Escape")
    player.keys("Escape")
    player.press("Daily")
    expect(calendar).to_contain_text("Won with no help")
    start(player, "Play again")
    expect(player.status("moves")).to_have_text("0 moves")
    player.visit("?daily=2026-03-10&beat=9999").reload()
    expect(player.dialog("win")).to_contain_text("You beat your friend")


def test_the_days_change_at_the_players_midnight_and_yesterday_can_save_the_streak(new_player):
    player = at(new_player(timezone_id="Asia/Tokyo"), "2026-03-09T14:59")
    plant(player, [daily_win(5, won=7), daily_win(7), daily_win(8)]).visit().press("Daily")
    expect(player.status("deal")).to_have_text("Daily, 9 Mar")
    calendar = show(player, "calendar")
    has_figures(calendar, current=2, best=2, won=3)
    expect(calendar.get_by_label("Thursday, 5 March 2026 · won late")).to_be_visible()
    expect(calendar.get_by_text("save your streak")).to_be_hidden()

    at(player, "2026-03-09T15:01")
    expect(calendar.get_by_label("10 March 2026")).to_be_checked()
    expect(calendar.get_by_text("save your streak of 2 days")).to_be_visible()
    has_figures(calendar, current=0)
    player.keys("Escape")
    player.press("Daily")
    expect(player.status("deal")).to_have_text("Daily, 10 Mar")
    show(player, "calendar").get_by_role("button", name="Win yesterday").click()
    expect(player.status("deal")).to_have_text("Daily, 9 Mar")
    expect(win(player)).to_contain_text("3 days in a row")
