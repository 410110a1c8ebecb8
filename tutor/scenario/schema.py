"""JSON Schemas for editors. They describe the tidy spelling; the reader accepts more."""

from collections.abc import Callable
from typing import Any

from tutor.engine.ruleset import Ruleset
from tutor.files import records
from tutor.files.header import games
from tutor.files.house_rules import house_rules_shape
from tutor.files.own_rules import OwnRules
from tutor.files.packs import pack_shape
from tutor.files.shapes import Name, Schema
from tutor.scenario.expect import step_expectations
from tutor.scenario.passage import passage_shape, text_shapes
from tutor.scenario.scenario import choice_shape, step_shape, top_keys
from tutor.spec import rulesets


def _ref(ruleset: Ruleset, name: str) -> Schema:
    return {"$ref": f"#/$defs/{ruleset.key}-{name}"}


def _scenario(ruleset: Ruleset, defs: Schema) -> Schema:
    step, choice = step_shape(ruleset).schema(), choice_shape(ruleset).schema()
    for branch in (*step["allOf"], *choice["allOf"]):
        keys = branch["then"]["properties"]
        keys["expect"] = _ref(ruleset, "expect")
        if "try" in keys:
            keys["try"]["items"] = _ref(ruleset, "choice")
            keys["goal"] = keys["assumes"] = _ref(ruleset, "position")
            if "anyOf" in keys["rule"]:  # the rule that is taught, not one that is called
                keys["rule"] = _ref(ruleset, "rule")
            mentions, keys["mentions"] = keys["mentions"], _ref(ruleset, "mentions")
            defs[f"{ruleset.key}-mentions"] = mentions
    defs[f"{ruleset.key}-choice"] = choice
    defs[f"{ruleset.key}-expect"] = step_expectations(ruleset).schema()
    defs[f"{ruleset.key}-position"] = records.view(ruleset).schema()
    defs[f"{ruleset.key}-rule"] = text_shapes(ruleset)["rule"].schema()
    _shared(records.moves(ruleset).schema(), defs)

    passage = passage_shape(ruleset).schema()
    passage["properties"] |= {key: _ref(ruleset, key) for key in ("rule", "mentions")}
    passage["properties"]["assumes"] = _ref(ruleset, "position")

    schema = top_keys(ruleset).schema()
    seats = {"minItems": ruleset.players[0], "maxItems": ruleset.players[-1], "uniqueItems": True}
    pack = {"anyOf": [{"type": "string"}, pack_shape(ruleset).schema()]} if ruleset.card else False
    schema["properties"] |= {
        "players": {"type": "array", "items": Name().schema(), **seats},
        "packs": {"type": "array", "items": pack},
        "rules": OwnRules(ruleset).schema(),
        "given": records.record(ruleset.given, ruleset).schema(),
        "steps": {
            "type": "array",
            "items": {"if": {"required": ["do"]}, "then": step, "else": passage},
        },
        "expect": _ref(ruleset, "position"),
    }
    return schema


KINDS: dict[str, Callable[[Ruleset, Schema], Schema]] = {
    "scenario": _scenario,
    "house-rules": lambda ruleset, _: house_rules_shape(ruleset).schema(),
    "pack": lambda ruleset, _: pack_shape(ruleset).schema(),
}


def json_schema(kind: str) -> Schema:
    defs: Schema = {}
    by_game = [
        {
            "if": {"properties": {"game": {"const": ruleset.key}}, "required": ["game"]},
            "then": _shared(KINDS[kind](ruleset, defs), defs),
        }
        for ruleset in rulesets()
        if ruleset.card or kind != "pack"
    ]
    for name in list(defs):
        defs[name] = _shared(defs[name], defs)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A rules-tutor {kind} file",
        "type": "object",
        "required": ["game"],
        "properties": {"game": games().schema()},
        "allOf": by_game,
        "$defs": defs,
    }


def _shared(schema: Any, defs: Schema) -> Any:
    """Move each part that names itself with `$anchor` into `defs`, so that it stands once."""
    if isinstance(schema, list):
        return [_shared(item, defs) for item in schema]
    if not isinstance(schema, dict):
        return schema
    shared = {key: _shared(value, defs) for key, value in schema.items()}
    if name := shared.pop("$anchor", None):
        defs[name] = shared
        return {"$ref": f"#/$defs/{name}"}
    return shared
