"""JSON Schemas for editors. They describe the tidy spelling; the reader accepts more."""

import json
from collections.abc import Callable
from typing import Any

from tutor.engine.own.rule import FEWEST_PLAYERS, MOST_PLAYERS
from tutor.engine.ruleset import Ruleset
from tutor.files import records
from tutor.files import shapes as s
from tutor.files.house_rules import house_rules_shape
from tutor.files.own_rules import Effects, OwnRules, When
from tutor.files.packs import pack_shape
from tutor.scenario.expect import Illegal
from tutor.scenario.passage import passage_shape
from tutor.scenario.scenario import step_shape, top_keys
from tutor.spec import rulesets

Schema = dict[str, Any]
# An editor's YAML parser may take a name such as No or 007 for a boolean or a number.
_ANY_SCALAR = {"type": ["string", "number", "boolean"]}
_LONGEST_INLINE = 300  # characters


class _Describer:
    """Turns a game's shapes into JSON Schema. Each long part stands once, in `defs`."""

    def __init__(self, ruleset: Ruleset, defs: Schema) -> None:
        self.ruleset, self.defs = ruleset, defs

    def scenario(self) -> Schema:
        ruleset, numbers = self.ruleset, self.ruleset.language.numbers
        allowed = (numbers[end].allowed for end in (FEWEST_PLAYERS, MOST_PLAYERS) if end in numbers)
        sizes = sorted(set(ruleset.players).union(*allowed))  # as house rules may have them
        self.defs[f"{ruleset.key}-move"] = self.of(records.moves(ruleset))
        step, passage = self.of(step_shape(ruleset)), self.of(passage_shape(ruleset))
        seats = {"minItems": sizes[0], "maxItems": sizes[-1], "uniqueItems": True}
        pack = s.ShortOrFull(s.Phrase(), pack_shape(ruleset)) if ruleset.card else s.Word([])
        schema = self.of(top_keys(ruleset))
        schema["properties"] |= {
            "players": _array(_ANY_SCALAR) | seats,
            "packs": _array(self.of(pack)),
            "steps": _array({"if": {"required": ["do"]}, "then": step, "else": passage}),
        }
        return schema

    def of(self, shape: s.Shape | None) -> Schema:
        match shape:
            case s.Phrase():
                return {"type": "string", "pattern": shape.pattern}
            case s.Text() | s.Player():
                return _ANY_SCALAR
            case s.Number():
                return {"type": "integer", "minimum": shape.least, "maximum": shape.most}
            case s.Truth():
                return {"type": "boolean"}
            case s.RuleId():
                return _any({"enum": list(shape.words)}, {"type": "string", "pattern": "^house[.]"})
            case s.Word():
                return {"enum": list(shape.words)}
            case Illegal():
                return _any(self.of(shape.rule), {"type": "boolean"})
            case s.Maybe():
                return _any(self.of(shape.shape), {"type": "null"})
            case s.ShortOrFull():
                return _any(self.of(shape.short), self.of(shape.full))
            case s.ListOf():
                item = self.of(shape.item)
                return _any(_array(item), item) if shape.or_one else _array(item)
            case s.ByPlayer():
                each = self.of(shape.value)
                return _any({"type": "object", "additionalProperties": each}, each)
            case s.ByName():
                return {"type": "object", "additionalProperties": self.of(shape.value)}
            case s.Raw() | When() | Effects():
                return self.of(shape.shape)
            case s.Keys():
                return self._object(shape)
            case records.RecordShape():
                return self._object(shape.keys)
            case records.Deeds():
                cases = {word: self._deed(shape, word) for word in shape.records}
                return _chosen_by("do", cases)
            case records.AnyMove():
                return {"$ref": f"#/$defs/{self.ruleset.key}-move"}
            case OwnRules():
                one_kind = [{"required": [kind]} for kind in shape.kinds]
                return _array(self._object(shape.keys) | {"oneOf": one_kind})
        return {}

    def _deed(self, deeds: records.Deeds, word: str) -> Schema:
        schema = self._object(deeds.keys[word])
        if getattr(deeds.records[word].kind, "needs_player", False):
            schema["required"].append("by")
        return schema

    def _object(self, keys: s.Keys) -> Schema:
        return {
            "type": "object",
            "properties": {key: self._shared(key, self.of(v)) for key, v in keys.shapes.items()},
            "required": list(keys.required),
            "additionalProperties": False,
        }

    def _shared(self, key: str, schema: Schema) -> Schema:
        """Returns a short schema as it is, and a reference in place of a long one."""
        if len(json.dumps(schema)) <= _LONGEST_INLINE:
            return schema
        same = (name for name, known in self.defs.items() if known == schema)
        name = next(same, f"{self.ruleset.key}-{key}-{len(self.defs)}")
        self.defs[name] = schema
        return {"$ref": f"#/$defs/{name}"}


KINDS: dict[str, Callable[[_Describer], Schema]] = {
    "scenario": _Describer.scenario,
    "house-rules": lambda describer: describer.of(house_rules_shape(describer.ruleset)),
    "pack": lambda describer: describer.of(pack_shape(describer.ruleset)),
}


def json_schema(kind: str) -> Schema:
    defs: Schema = {}
    games = [ruleset for ruleset in rulesets() if ruleset.card or kind != "pack"]
    cases = {ruleset.key: KINDS[kind](_Describer(ruleset, defs)) for ruleset in games}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A rules-tutor {kind} file",
        **_chosen_by("game", cases),
        "$defs": defs,
    }


def _chosen_by(key: str, cases: dict[str, Schema]) -> Schema:
    """Returns the schema of a map whose value for this key says which case applies."""
    branches = [
        {"if": {"properties": {key: {"const": word}}, "required": [key]}, "then": case}
        for word, case in cases.items()
    ]
    words = {key: {"enum": list(cases)}}
    return {"type": "object", "required": [key], "properties": words, "allOf": branches}


def _any(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def _array(item: Schema) -> Schema:
    return {"type": "array", "items": item}
