"""The engine on the device: that it is the same engine, its searches, and its failures."""

import json
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import Error

import canfield.site.device
from canfield import Deal, Game, Move, Rules, format_moves, solve
from canfield.engine import TOPICS, QuestionError, Task
from canfield.site.device import engine_files
from canfield.site.device.cache import read_files
from canfield.site.policy import ENGINE_POLICY
from tests.browser.chromium import find_browser
from tests.browser.device import ask, serving, start, with_solving_door
from tests.browser.games import WON, after, opening
from tests.browser.solving_door import solved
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
    """Serves an engine, and opens the page."""
    with ExitStack() as stack:
        context = stack.enter_context(browser.new_context())

        def visit(engine, policy=ENGINE_POLICY):
            page = context.new_page()
            page.goto(stack.enter_context(serving(engine, policy)))
            return page

        yield visit


@pytest.fixture(scope="module")
def ready(browser, engine):
    with serving(engine) as address, browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        assert start(page) == "ready"
        yield page


def natively(name, question):
    try:
        return json.loads(json.dumps({"answer": Task(name, question).answer()}))
    except QuestionError as error:
        return error.reply()


def question_about(game):
    return {"deal": str(game.deal), "rules": str(game.rules), "moves": format_moves(game.moves)}


# The same engine


@slow
def test_both_engines_give_the_same_answers_and_refusals(ready):
    questions = [(name, {"deal": "2"}) for name in ("verdict", "shortened")]
    questions += [("judgement", {"deal": "2", "move": "draw"}), ("new", {}), ("choices", {})]
    for made in range(0, len(WON.moves) + 1, 20):
        about = question_about(after(made))
        questions += [(name, about) for name in ("lookahead", "replay", "hint", "standing")]
        questions += [("hint", about | {"fair": True}), ("refusal", about | {"move": "KS-1"})]
    questions += [("hint", {"deal": "3", "rules": str(rules)}) for rules in EVERY_RULES]
    questions += [
        ("replay", {"deal": "2", "moves": ("draw " * 12 + "redeal ") * 100}),
        ("daily", {"date": "2026-02-30"}),
        ("replay", {"deal": "2", "moves": "7\N{BLACK HEART SUIT}-\N{GRINNING FACE}"}),
        ("games", {}),
        ("estimate", {"rules": "columns=6"}),
        ("riddle", {}),
    ]
    assert {name for name, _ in questions} > set(TOPICS)

    for name, question in questions:
        theirs, ours = ask(ready, name, question), natively(name, question)
        if name == "new" and "answer" in ours:  # It deals at random.
            dealt = {key: theirs["answer"][key] for key in ("deal", "rules")}
            ours["answer"] |= natively("replay", dealt)["answer"]
            ours["answer"] |= natively("verdict", dealt)["answer"]
        assert theirs == ours, (name, question)


@slow
def test_both_builds_of_the_solver_give_the_same_verdicts_positions_and_lines(visit, engine):
    page = visit(with_solving_door(engine))
    assert start(page) == "ready"
    deals = [row["deal"] for row in rows("traps.csv")] + [str(n) for n in range(1, 13)]
    verdicts = set()
    searches = [(rules, deals, 50_000) for rules in EVERY_RULES]
    for rules, some_deals, positions in searches + [(r, deals[-8:], 20_000) for r in mixes(8)]:
        question = {"deals": some_deals, "rules": str(rules), "positions": positions}
        found = solved(**question)
        assert ask(page, "solve", question) == {"answer": found}, rules
        verdicts |= {verdict for verdict, _, _ in found}
    assert len(verdicts) == 3


@slow
@pytest.mark.parametrize("rules", ["classic", "relaxed", "draw=1,passes=3"])
def test_following_the_hints_wins(ready, rules):
    game = Game(Deal.from_number(2), Rules.parse(rules))
    while not game.is_won:
        game = game.play(Move.parse(ask(ready, "hint", question_about(game))["answer"]["move"]))
        assert len(game.moves) < 300


@slow
def test_it_starts_from_files_that_the_page_hands_it(visit, engine):
    served = dict(engine)
    page = visit(served)
    names = [name for name in engine if not name.endswith(".js")]
    page.evaluate(
        """async (names) => {
            window.files = {};
            for (const name of names) files[name] = await (await fetch(`engine/1/${name}`)).blob();
        }""",
        names,
    )
    for name in names:
        del served[name]
    assert page.evaluate("() => start({ files })") == "ready"
    assert ask(page, "hint", {"deal": "2"}) == natively("hint", {"deal": "2"})


@slow
def test_the_moves_after_a_likely_move_are_known_without_a_word_from_the_worker(ready):
    before, then = (question_about(opening(moves)) for moves in ("", "AH-3"))
    ask(ready, "lookahead", before)
    ask(ready, "choices", {})  # The worker answers in order.
    at_once = """(question) => Promise.race([device.ask("lookahead", question), (async () => {
        for (let turn = 0; turn < 100; turn += 1) await null;
    })()])"""
    assert ready.evaluate(at_once, then) == natively("lookahead", then)


# Searches


@slow
def test_a_search_delays_no_move_and_stops_when_it_is_no_longer_wanted(ready, hard):
    order, replies = ready.evaluate(
        """async (hard) => {
            await device.ask("verdict", { deal: "2" });
            const [order, table, searcher] = [[], new AbortController(), workers.at(-1)];
            const search = device.ask("verdict", hard, table.signal).then((it) => order.push(it));
            await searcher.searching();
            await device.ask("lookahead", hard).then(() => order.push("moves"));
            table.abort();
            await search;
            await device.ask("verdict", { deal: "2" });
            return [order, searcher.heard.filter((it) => it.bytes).map((it) => it.reply)];
        }""",
        hard,
    )
    assert order == ["moves", None]
    assert replies[0] is None  # The worker itself broke off.


@slow
def test_a_search_gives_way_to_a_hint_and_then_goes_on(ready, hard):
    order = ready.evaluate(
        """async (hard) => {
            await device.ask("verdict", { deal: "2" });
            const [order, searcher] = [[], workers.at(-1)];
            const search = device.ask("verdict", hard).then((it) => order.push(it.answer.verdict));
            await searcher.searching();
            await device.ask("hint", { deal: "2" }).then(() => order.push("hint"));
            await search;
            return order;
        }""",
        hard,
    )
    assert order == ["hint", natively("verdict", hard)["answer"]["verdict"]]


@slow
def test_searches_finish_under_a_policy_that_keeps_them_from_being_stopped(visit, engine, hard):
    page = visit(engine, ENGINE_POLICY.replace(" blob:", ""))
    assert start(page) == "ready"
    assert ask(page, "verdict", hard) == natively("verdict", hard)


# Failures


@slow
@pytest.mark.parametrize(
    "name", ["pyodide.asm.wasm", "pyodide.asm.js", "python.zip", "canfield.zip", "workers.js"]
)
def test_a_broken_file_is_named_as_the_cause(visit, engine, name):
    assert start(visit(engine | {name: engine[name][: len(engine[name]) // 2]})) == "broken"


@slow
@pytest.mark.parametrize(
    ("flag", "failure"),
    [("--wasm-max-mem-pages=64", "memory"), ("--wasm-max-module-size=1000000", "unsupported")],
)
def test_a_browser_that_cannot_run_it_says_why(browser, engine, flag, failure):
    program = find_browser(SimpleNamespace(chromium=browser.browser_type))
    feeble = browser.browser_type.launch(executable_path=program, args=[f"--js-flags={flag}"])
    with feeble, serving(engine) as address:
        page = feeble.new_page()
        page.goto(address)
        assert start(page) == failure


def pretending(worker):
    """The engine's own scripts, round a worker that does only this on each message."""
    scripts = read_files(Path(canfield.site.device.__file__).parent / "browser", "*.js")
    return scripts | {"worker.js": f"onmessage = ({{ data }}) => {{ {worker} }}".encode()}


STARTS = "if (!data.name) return postMessage({ bytes: 1 });"
SEARCHES = "if (data.wanted === undefined) return postMessage({ bytes: 1, reply: { slow: true } });"


@pytest.mark.parametrize(("grown", "started"), [(1e6, 2), (1e9, 3)])
def test_a_worker_that_a_search_has_made_large_is_replaced(visit, grown, started):
    answers = f"postMessage({{ bytes: {grown}, reply: {{ answer: 1 }} }})"
    page = visit(pretending(STARTS + SEARCHES + answers))
    assert start(page) == "ready"
    assert ask(page, "verdict", {}) == {"answer": 1}
    assert page.evaluate("() => workers.length") == started


def test_without_webassembly_it_does_not_try(visit):
    page = visit({})
    page.evaluate("() => delete window.WebAssembly")
    assert start(page) == "unsupported"
    assert ask(page, "choices", {}) is None


@pytest.mark.parametrize("which", ["", SEARCHES], ids=["moves", "searches"])
@pytest.mark.parametrize(
    ("fault", "failure"),
    [
        ("throw new Error('oh')", "stopped"),
        ("postMessage({ failure: 'PythonError: MemoryError' })", "memory"),
    ],
)
def test_a_fault_in_mid_game_ends_every_question_and_it_can_start_again(
    visit, which, fault, failure
):
    page = visit(pretending(STARTS + which + fault))
    assert start(page) == "ready"
    asking = """() => Promise.all(["hint", "verdict"].map(
        async (name) => [await device.ask(name, {}), device.state, device.failure]))"""
    assert page.evaluate(asking) == [[None, "failed", failure]] * 2
    assert start(page) == "ready"


def test_a_worker_that_dies_without_a_word_is_noticed(visit):
    page = visit(pretending(STARTS + "close()"))
    assert start(page) == "ready"
    page.clock.install()
    page.evaluate("() => { window.reply = device.ask('lookahead', {}) }")
    page.clock.run_for(31_000)
    assert page.evaluate("async () => [await reply, device.failure]") == [None, "stopped"]


def leave_starting(page, leave):
    """Begin a start that never ends, `leave`, and come back in a new tab."""
    address = page.url
    page.evaluate("() => device.start()")
    assert page.evaluate("() => device.state") == "starting"
    page.wait_for_timeout(100)  # The browser stores in its own time.
    leave(page)
    page = page.context.new_page()
    page.goto(address)
    return page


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


def test_a_start_that_has_crashed_the_tab_twice_is_tried_again_only_on_request(visit):
    engine = pretending("")
    page = leave_starting(leave_starting(visit(engine), crash), crash)
    engine |= pretending(STARTS)
    assert start(page) == "crashed"
    assert start(page, insist=True) == "ready"
    page.reload()
    assert start(page) == "ready"


@pytest.mark.parametrize(
    "leave", [lambda page: page.close(), hide_and_crash], ids=["closed", "hid"]
)
def test_a_player_who_leaves_during_the_start_is_not_punished(visit, leave):
    engine = pretending("")
    page = leave_starting(leave_starting(visit(engine), leave), leave)
    engine |= pretending(STARTS)
    assert start(page) == "ready"
