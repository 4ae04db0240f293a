"""The engine's types as JSON Schema, and its routes in OpenAPI, for clients and for fuzzers."""

from typing import Any

import msgspec

from canfield.engine import TOPICS
from canfield.version import VERSION

Json = dict[str, Any]

_ADDRESS = "#/components/schemas/{name}"
_FAILURES = {
    "413": "The body is too large.",
    "415": "The body is not marked as JSON.",
    "422": "The question is malformed, breaks the rules, or passes a limit.",
    "503": "Busy: ask again after Retry-After seconds.",
}
_FAILURE = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {"type": "string"},
    },
}


def describe_api() -> Json:
    kinds = [
        kind
        for topic in TOPICS.values()
        for kind in (topic.question, topic.answer.__annotations__["return"])
    ]
    schemas, named = msgspec.json.schema_components(kinds, ref_template=_ADDRESS)
    for schema in named.values():
        if "deal" in schema.get("required", ()):  # So that a fuzzer gets as far as a game.
            schema["properties"]["deal"] = {"type": "string", "examples": ["1729"]}
    failures = {status: _body(_FAILURE, description=why) for status, why in _FAILURES.items()}
    paths = {}
    for name, question, answer in zip(TOPICS, schemas[::2], schemas[1::2], strict=True):
        replies = {"200": _body(answer, description="The answer."), **failures}
        post = {"requestBody": _body(question, required=True), "responses": replies}
        paths[f"/api/{name}"] = {"post": post}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Canfield", "version": VERSION},
        "paths": paths,
        "components": {"schemas": named},
    }


def _body(schema: Json, **facts: object) -> Json:
    return facts | {"content": {"application/json": {"schema": schema}}}
