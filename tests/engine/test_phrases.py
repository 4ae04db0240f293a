"""All that the engine says to a player can be said in another language."""

import ast
import pickle
import re
from collections import Counter
from pathlib import Path
from random import Random

import msgspec
import pytest

import canfield
from canfield.coach.reasons import reason_for
from canfield.coach.view import View
from canfield.engine import QuestionError, ask
from canfield.game import DECK, Card, Deal, Game, Move, Rules
from canfield.game.cards import RANK_LETTERS, rank_name
from canfield.game.rules import OPTIONS, PRESETS
from canfield.game.words import listed
from canfield.site.lesson import STEPS
from tools.messages import template

RANK_NAMES = {letter: rank_name(rank) for rank, letter in RANK_LETTERS.items()}
LINE = str(Deal.from_number(1)).split()


@pytest.fixture(scope="module")
def messages():
    return [it for it in template() if it.context and it.locations[0][0].endswith(".py")]


@pytest.fixture(scope="module")
def say(messages):
    """Says a phrase as the page does, from nothing but its code, its values and the catalogue."""
    by_code = {it.context: it.id for it in messages}

    def written(name, value):
        match value:
            case dict():
                return said(value)
            case list():
                return listed(value, "or" if name == "choices" else "and")
            case int():
                return f"{value:,}"
        if name.endswith("card"):
            return Card.parse(value).label
        return RANK_NAMES[value] if name == "rank" else value

    def said(phrase):
        english, values = by_code[phrase["code"]], phrase["values"]
        if not isinstance(english, str):
            english = english[values["count"] != 1]
        assert set(re.findall(r"\{(\w+)\}", english)) | {"count"} == {*values, "count"}
        return english.format_map({name: written(name, it) for name, it in values.items()})

    return said


def test_each_code_in_the_source_is_extracted_with_one_english_text(messages):
    written = {
        node.args[0].value
        for path in Path(canfield.__file__).parent.rglob("*.py")
        if "phrase(" in (source := path.read_text("utf-8")) and path.name != "phrases.py"
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "").endswith("phrase")
    }
    assert Counter(it.context for it in messages) == Counter(written)


def test_refusals_and_reasons_in_random_games_can_be_said_from_their_codes(say):
    random, met = Random(1), {}
    for number in range(1, 41):
        mix = random.sample(list(OPTIONS.values()), 3)
        changes = [f"{it.name}={random.choice(it.choices).text}" for it in mix]
        game = Game(Deal.from_number(number), Rules.parse(",".join(changes)))
        games = [game]
        while len(games) < 50 and (legal := game.legal_moves()):
            games.append(game := game.play(random.choice(legal)))
        for played, earlier in enumerate(games[:-1]):
            table = earlier.table
            card = random.choice([*DECK[::9], *(it for pile in table.columns for it in pile)])
            tries = [Move.parse(f"{card}-{to}") for to in "F145"] + [Move.parse("redeal")]
            reason = reason_for(View.of(earlier), table, game.moves[played:])
            met |= {it: it.coded for it in [reason, *map(table.refusal, tries)] if it}
    assert len({it["code"] for it in met.values()}) > 35
    assert [say(it) for it in met.values()] == list(met)


@pytest.mark.parametrize(
    ("name", "question", "field"),
    [
        ("refusal", {"deal": "1", "onto": "waste"}, "reason"),
        ("hint", {"deal": "1", "rules": "rainbow", "fair": True}, "reason"),
        ("choices", {"rules": "columns=6,reserve=1,draw=2"}, "rarity"),
        *(("choices", {"rules": name}, "rarity") for name in PRESETS),
    ],
)
def test_an_answer_has_its_phrase_beside_its_english(say, name, question, field):
    answer = msgspec.json.decode(msgspec.json.encode(ask(name, question)))
    assert say(answer["phrase"]) == answer[field]


@pytest.mark.parametrize(
    "damage",
    [
        *({"deal": it} for it in ["", "0", "x", "7H 7X", "7H 7H 7H", "7H " * 700]),
        *({"deal": " ".join(it)} for it in [LINE[1:], LINE[2:] + LINE[2:4]]),
        *({"rules": it} for it in ["", "x", "x=1", "draw=9", "columns=9", "passes=x", "x" * 2001]),
        *({"moves": it} for it in ["draw 7H", "draw redeal", "draw " * 10_001]),
        {"rules": "draw=1,draw=2"},
    ],
    ids=lambda damage: str(damage)[:40],
)
def test_a_damaged_link_has_a_phrase_that_survives_the_pool(say, damage):
    with pytest.raises(QuestionError) as refused:
        ask("replay", {"deal": "1"} | damage)
    reply = pickle.loads(pickle.dumps(refused.value)).reply()
    assert say(reply["phrase"]) == reply["error"]


def test_the_guided_game_can_be_said_from_its_codes(say):
    words = [part for step in STEPS for part in (step.title, step.text, step.task)]
    assert [say(it.coded) for it in words] == words
