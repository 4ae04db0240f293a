"""The page's door to the engine: the same answers on the device, the server, and failures."""

import json
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import Error

from canfield import Deal, Game, Move, Rules, format_moves, solve
from canfield.engine import TOPICS, QuestionError, Task
from canfield.site.device import engine_files
from canfield.site.policy import ENGINE_POLICY
from tests.browser import solving_door
from tests.browser.chromium import find_browser
from tests.browser.device import ask, bare_site
from tests.browser.games import WON, after
from tests.browser.static_host import hosting
from tests.tables import EVERY_RULES, mixes, rows

slow = pytest.mark.slow


@pytest.fixture(scope="module")
def hard():
    """A question whose search is long enough to interrupt, for the solver as it is now."""
    for number in range(1, 1000):
        game = Game(Deal.from_number(number), Rules.parse("draw=1,passes=2"))
        found = solve(game, timeout=None, max_positions=800_000)
        if found.verdict != "unknown" and found.positions > 300_000:
            return question_about(game)
    raise AssertionError("every search was too short or too long")


@pytest.fixture(scope="module")
def engine():
    return engine_files()


@pytest.fixture
def visit(browser):
    """Serves an engine, and opens the page, whose `host` that is."""
    with ExitStack() as stack:
        context = stack.enter_context(browser.new_context())

        def visit(engine, policy=ENGINE_POLICY, server=False):
            page = context.new_page()
            page.host = stack.enter_context(hosting(bare_site(engine, server=server)))
            page.host.headers = {"Content-Security-Policy": policy}
            page.goto(page.host.address)
            return page

        yield visit


@pytest.fixture(scope="module")
def ready(browser, engine):
    with hosting(bare_site(engine)) as host, browser.new_context() as context:
        host.headers = {"Content-Security-Policy": ENGINE_POLICY}
        page = context.new_page()
        page.goto(host.address)
        yield page


def natively(name, question):
    try:
        return json.loads(json.dumps({"answer": Task(name, question).answer()}))
    except QuestionError as error:
        return {"failure": "refused", "error": str(error)}


def question_about(game):
    return {"deal": str(game.deal), "rules": str(game.rules), "moves": format_moves(game.moves)}


# The same engine


@slow
def test_both_engines_give_the_same_answers_and_refusals(ready):
    # Each topic ignores the others' keys.
    anything = {"deal": "2", "moves": "", "move": "draw", "seed": 1}
    questions = [(name, anything) for name in TOPICS]
    assert all("answer" in natively(*each) for each in questions)
    questions += [("deal", {"rules": "classic,columns=5", "seed": 1})]
    for made in range(0, len(WON.moves) + 1, 20):
        about = question_about(after(made))
        questions += [("hint", about), ("standing", about), ("hint", about | {"fair": True})]
    questions += [("hint", {"deal": "3", "rules": str(rules)}) for rules in EVERY_RULES]
    questions += [
        ("verdict", {"deal": "2", "moves": "KS-1"}),
        ("hint", {"deal": "2", "moves": "7\N{BLACK HEART SUIT}-\N{GRINNING FACE}"}),
        ("riddle", {}),
    ]
    for name, question in questions:
        assert ask(ready, name, question) == natively(name, question), (name, question)


@slow
def test_both_builds_of_the_solver_give_the_same_verdicts_positions_and_lines(visit):
    page = visit(engine_files(door=Path(solving_door.__file__)))
    deals = [row["deal"] for row in rows("traps.csv")] + [str(n) for n in range(1, 13)]
    verdicts = set()
    searches = [(rules, deals, 50_000) for rules in EVERY_RULES]
    for rules, some_deals, positions in searches + [(r, deals[-8:], 20_000) for r in mixes(8)]:
        question = {"deals": some_deals, "rules": str(rules), "positions": positions}
        found = solving_door.solved(**question)
        assert ask(page, "solve", question) == {"answer": found}, rules
        verdicts |= {verdict for verdict, _, _ in found}
    assert len(verdicts) == 3


@slow
def test_following_the_hints_wins(ready):
    game = Game(Deal.from_number(2), Rules.parse("draw=1,passes=3"))
    while not game.is_won:
        game = game.play(Move.parse(ask(ready, "hint", question_about(game))["answer"]["move"]))
        assert len(game.moves) < 300


@slow
def test_a_search_stops_when_it_is_no_longer_wanted(ready, hard):
    reply, heard = ready.evaluate(
        """async (hard) => {
            await ask("verdict", { deal: "2" });
            const [table, worker] = [new AbortController(), workers.at(-1)];
            const search = ask("verdict", hard, table.signal);
            await worker.searching();
            table.abort();
            await ask("verdict", { deal: "2" });
            return [await search, worker.heard.filter((it) => it.bytes).map((it) => it.reply)];
        }""",
        hard,
    )
    assert reply is None
    assert heard == [None, natively("verdict", {"deal": "2"})]  # The worker itself broke off.


@slow
def test_searches_finish_under_a_policy_that_keeps_them_from_being_stopped(visit, engine, hard):
    page = visit(engine, ENGINE_POLICY.replace(" blob:", ""))
    assert ask(page, "verdict", hard) == natively("verdict", hard)


@slow
@pytest.mark.parametrize(
    ("flag", "failure"),
    [("--wasm-max-mem-pages=64", "memory"), ("--wasm-max-module-size=1000000", "unsupported")],
)
def test_a_browser_that_cannot_run_it_says_why(browser, engine, flag, failure):
    program = find_browser(SimpleNamespace(chromium=browser.browser_type))
    feeble = browser.browser_type.launch(executable_path=program, args=[f"--js-flags={flag}"])
    with feeble, hosting(bare_site(engine)) as host:
        page = feeble.new_page()
        page.goto(host.address)
        assert ask(page, "hint", {"deal": "2"}) == {"failure": failure}


# The device, with a worker that only pretends


def pretending(on_a_question="postMessage({ reply: { answer: 'device' } })"):
    start = "if (data.files) return postMessage({ reply: null });"
    return {"worker.js": f"onmessage = ({{ data }}) => {{ {start} {on_a_question} }}".encode()}


def count_workers(page):
    return page.evaluate("workers.length")


def test_a_first_question_tells_of_the_download_and_the_start(visit):
    page = visit(pretending())
    page.evaluate("engine.warm()")
    assert page.host.count("engine/") - page.host.count("js/engine/") == 0
    assert ask(page, "hint", {}) == {"answer": "device"}
    first, *between, last = page.evaluate("statuses")
    assert (first["isAtHand"], first["waitingFor"]) == (False, None)
    assert {"isAtHand": False, "waitingFor": "download", "share": 1} in between
    assert between[-1]["waitingFor"] == "start"
    assert (last["isAtHand"], last["waitingFor"]) == (True, None)

    page.reload()
    assert count_workers(page) == 0
    page.evaluate("engine.warm()")
    page.wait_for_function("() => statuses.at(-1).isAtHand")


@pytest.mark.parametrize(
    ("fault", "failure"),
    [
        ({"content": b"// cut short"}, "broken"),
        ({"content": b"", "status": 404}, "broken"),
        ({"content": b"", "status": 503}, "offline"),
        ({"content": bytes(100), "upto": 5}, "offline"),
    ],
)
def test_a_failed_download_says_why_and_asking_again_tries_again(visit, fault, failure):
    page = visit(pretending())
    page.host.fault = lambda path, it: path.endswith("worker.js") and it.send(**fault)
    assert ask(page, "hint", {}) == {"failure": failure}
    page.host.fault = lambda *_: False
    assert ask(page, "hint", {}) == {"answer": "device"}


@pytest.mark.parametrize(("grown", "started"), [(1e6, 1), (1e9, 2)])
def test_a_worker_that_a_search_has_made_large_is_replaced(visit, grown, started):
    page = visit(pretending(f"postMessage({{ bytes: {grown}, reply: {{ answer: 1 }} }})"))
    assert ask(page, "verdict", {}) == {"answer": 1}
    page.wait_for_function("() => statuses.at(-1).isAtHand")
    assert count_workers(page) == started


@pytest.mark.parametrize(
    ("fault", "failure"),
    [
        ("throw new Error('oh')", "crashed"),
        ("postMessage({ fault: 'PythonError: MemoryError' })", "memory"),
    ],
)
def test_a_fault_ends_every_question_and_the_next_starts_afresh(visit, fault, failure):
    answer = "postMessage({ reply: { answer: 1 } })"
    page = visit(pretending(f"if (data.name === 'hint') {fault}; else {answer}"))
    both = "() => Promise.all([ask('hint', {}), ask('hint', {})])"
    assert page.evaluate(both) == [{"failure": failure}] * 2
    assert ask(page, "verdict", {}) == {"answer": 1}


def test_a_worker_that_dies_without_a_word_is_noticed(visit):
    page = visit(pretending("close()"))
    page.clock.install()
    page.evaluate("() => { window.reply = ask('hint', {}) }")
    page.wait_for_function("() => statuses.at(-1).isAtHand")
    page.clock.run_for(61_000)
    assert page.evaluate("reply") == {"failure": "crashed"}


NEVER_STARTS = {"worker.js": b""}


def leave_starting(page, leave):
    """Begin a start that never ends, `leave`, and come back in a new tab."""
    page.evaluate("() => { ask('hint', {}) }")
    page.wait_for_function("() => workers.length")
    page.wait_for_timeout(100)  # The browser stores in its own time.
    leave(page)
    tab = page.context.new_page()
    tab.host = page.host
    tab.goto(tab.host.address)
    return tab


def crash(page):
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")


def hide_and_crash(page):
    page.evaluate(
        """() => {
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"));
            return new Promise((resolve) => setTimeout(resolve, 100));
        }"""
    )
    crash(page)


@pytest.mark.parametrize(
    ("leave", "reply"),
    [
        (crash, {"failure": "crashed"}),
        (hide_and_crash, {"answer": "device"}),
        (lambda page: page.close(), {"answer": "device"}),
    ],
    ids=["crashed", "hidden", "closed"],
)
def test_only_a_start_that_crashed_the_tab_waits_to_be_asked_again(visit, leave, reply):
    page = leave_starting(visit(NEVER_STARTS), leave)
    page.host.publish(bare_site(pretending()))
    assert ask(page, "hint", {}) == reply
    assert ask(page, "hint", {}) == {"answer": "device"}


# The server


def answering(*replies):
    """A host's fault that gives each question the next of these."""
    left = list(replies)
    return lambda path, it: path.startswith("api/") and it.send(**left.pop(0))


ANSWER = {"content": b'"server"'}
LOGIN_PAGE = {"content": b"<h1>Log in</h1>"}
PROXY_ALONE = {"content": b"<h1>Bad gateway</h1>", "status": 502}


@pytest.mark.parametrize("lost", [LOGIN_PAGE, PROXY_ALONE], ids=["login", "proxy"])
def test_the_device_answers_only_the_player_and_only_while_the_server_is_lost(visit, lost):
    page = visit(pretending(), server=True)
    page.host.fault = answering(lost, ANSWER, lost, lost, ANSWER)
    assert ask(page, "hint", {}) == {"failure": "offline"}
    page.evaluate("async () => { await engine.download.run(); await engine.warm() }")
    assert ask(page, "hint", {}) == {"answer": "server"}
    assert (ask(page, "verdict", {}), count_workers(page)) == ({"failure": "offline"}, 0)
    assert ask(page, "hint", {}) == {"answer": "device"}
    assert ask(page, "hint", {}) == {"answer": "server"}


@pytest.mark.parametrize("busy", [{"status": 503, "Retry-After": 0.1}, {"status": 429}], ids=str)
def test_a_busy_server_or_proxy_is_asked_again(visit, busy):
    page = visit({}, server=True)
    page.host.fault = answering({"content": b"", **busy}, ANSWER)
    assert ask(page, "hint", {}) == {"answer": "server"}
    assert page.evaluate("statuses.map((it) => it.waitingFor)") == [None, "server", None]


def test_the_servers_refusal_is_passed_on(visit):
    page = visit({}, server=True)
    page.host.fault = answering({"content": b'{"error": "no"}', "status": 422})
    assert ask(page, "hint", {}) == {"failure": "refused", "error": "no"}
