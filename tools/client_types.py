"""Write the types of the engine's answers, in TypeScript: python -m tools.client_types"""

from pathlib import Path

from canfield.server.openapi import Json, describe_api

DECLARATIONS = Path(__file__).parent.parent / "src/canfield/client/js/model/answers.d.ts"

_HEAD = "// Written by `python -m tools.client_types` from the engine's types. Do not edit."


def declarations() -> str:
    api = describe_api()
    answers = {
        path.removeprefix("/api/"): route["post"]["responses"]["200"]["content"]["application/json"]
        for path, route in api["paths"].items()
    }
    topics = "".join(f"  {name}: {_type(body['schema'])};\n" for name, body in answers.items())
    by_name = f"/** By the name of the question. */\nexport type Answers = {{\n{topics}}};"
    named = [
        f"{_comment(schema)}export type {name} = {_type(schema)};"
        for name, schema in api["components"]["schemas"].items()
        if not name.endswith("Question")
    ]
    return "\n\n".join([_HEAD, by_name, *named]) + "\n"


def _comment(schema: Json) -> str:
    if not (text := schema.get("description")):
        return ""
    if "\n" not in text:
        return f"/** {text} */\n"
    lines = "".join(f" * {line}".rstrip() + "\n" for line in text.splitlines())
    return f"/**\n{lines} */\n"


def _type(schema: Json) -> str:
    match schema:
        case {"$ref": address}:
            return str(address.rpartition("/")[2])
        case {"enum": values}:
            return " | ".join(f'"{value}"' for value in values)
        case {"anyOf": kinds}:
            return " | ".join(map(_type, kinds))
        case {"items": item}:
            return f"Array<{_type(item)}>"
        case {"additionalProperties": value}:
            return f"Record<string, {_type(value)}>"
        case {"properties": properties, "required": required}:
            lines = (_property(name, kind, name in required) for name, kind in properties.items())
            return f"{{\n{''.join(lines)}}}"
        case _:
            return "number" if schema["type"] == "integer" else str(schema["type"])


def _property(name: str, schema: Json, required: bool) -> str:
    key = name if name.isidentifier() else f'"{name}"'
    return f"  {key}{'' if required else '?'}: {_type(schema)};\n"


if __name__ == "__main__":
    DECLARATIONS.write_text(declarations(), encoding="utf-8", newline="\n")
