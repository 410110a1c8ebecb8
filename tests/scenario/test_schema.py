import json

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from tests.helpers import ROOT, SCENARIOS
from tutor.scenario.schema import KINDS, json_schema
from tutor.spec import installed

SAMPLES = ROOT / "tests/samples/format-1"
FILES = {
    "scenario": [*SCENARIOS.rglob("*.yaml"), *SAMPLES.glob("saved-*")],
    "house-rules": [SAMPLES / "house-rules.yaml"],
    "pack": [*ROOT.glob("tutor/games/*/rules/practice-pack.yaml"), SAMPLES / "pack.yaml"],
}


@pytest.mark.skipif(
    len(installed()) > 2, reason="it is of our own games, and a plug-in is installed"
)
@pytest.mark.parametrize("kind", KINDS)
def test_the_published_schema_is_current(kind):
    published = json.loads((ROOT / f"docs/schema/{kind}.json").read_text("utf-8"))
    assert published == json_schema(kind), "run `make schema`"
    Draft202012Validator.check_schema(published)


@pytest.mark.parametrize("kind", KINDS)
def test_our_own_files_fit_it(kind):
    validator = Draft202012Validator(json_schema(kind))
    for path in FILES[kind]:
        errors = validator.iter_errors(YAML(typ="safe").load(path))
        assert [error.message for error in errors] == [], path


@pytest.mark.parametrize(
    "broken",
    [
        {"players": ["A"]},
        {"house_rules": {"cards_to_win": 3}},
        {"steps": [{"by": "A", "do": "respond"}]},
        {"steps": [{"do": "draw"}]},
        {"steps": [{"by": "A", "do": "launch", "likes": -1}]},
        {"steps": [{"by": "A", "do": "draw", "expect": {"illegal": "like.nope"}}]},
        {
            "steps": [
                {"do": "queue", "moves": [{"by": "A", "do": "play", "effects": [{"do": "x"}]}]}
            ]
        },
    ],
)
def test_it_rejects_what_the_reader_rejects(broken):
    validator = Draft202012Validator(json_schema("scenario"))
    sound = {"game": "like", "players": ["A", "B", "C"]}
    assert validator.is_valid(sound)
    assert not validator.is_valid(sound | broken)
