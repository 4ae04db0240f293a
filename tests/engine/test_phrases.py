"""All that the engine says to a player can be said in another language."""

import ast
import re
from collections import Counter
from pathlib import Path
from random import Random

import msgspec
import pytest

import canfield
from canfield.coach.reasons import reason_for
from canfield.coach.view import View
from canfield.engine import ask
from canfield.game import Card, Deal, Game, Rules
from canfield.game.rules import OPTIONS
from tools.messages import template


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
            case int():
                return f"{value:,}"
        return Card.parse(value).label if name.endswith("card") else value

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


def test_reasons_in_random_games_can_be_said_from_their_codes(say):
    random, met = Random(1), {}
    for number in range(1, 41):
        mix = random.sample(list(OPTIONS.values()), 3)
        changes = [f"{it.name}={random.choice(it.choices).text}" for it in mix]
        game = Game(Deal.from_number(number), Rules.parse(",".join(changes)))
        games = [game]
        while len(games) < 50 and (legal := game.legal_moves()):
            games.append(game := game.play(random.choice(legal)))
        for played, earlier in enumerate(games[:-1]):
            reason = reason_for(View.of(earlier), earlier.table, game.moves[played:])
            met[reason] = reason.coded
    assert len({it["code"] for it in met.values()}) > 15
    assert [say(it) for it in met.values()] == list(met)


def test_an_answer_has_its_phrase_beside_its_english(say):
    question = {"deal": "1", "rules": "rainbow", "fair": True}
    answer = msgspec.json.decode(msgspec.json.encode(ask("hint", question)))
    assert say(answer["phrase"]) == answer["reason"]
