"""scenarios/*/edge-cases must pass, and must leave no rule, ruling or option value out."""

import gc
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from tests.games.transcript import transitions
from tests.helpers import RULESETS, SCENARIOS, example_cases
from tutor.engine.clause import Clause, Note, Objection
from tutor.scenario.check import replay, scenario_files
from tutor.scenario.scenario import load_scenario

CLAUSES = [clause for clause in gc.get_objects() if issubclass(type(clause), Clause)]
RULES = [(game, rule) for game, ruleset in RULESETS.items() for rule in ruleset.rulebook.rules]
RULINGS = [(game, r) for game, ruleset in RULESETS.items() for r in ruleset.rulebook.rulings]
OPTIONS = [(game, o) for game, ruleset in RULESETS.items() for o in ruleset.rulebook.options]
DURATIONS = ("countdown_seconds", "timer_minutes", "time_limit")


@cache
def cases(game):
    return [load_scenario(path, {}) for path in scenario_files(SCENARIOS / game / "edge-cases")]


def expected(game, key):
    """Everything that some step expects under this key."""
    found = [step.expect.get(key, ()) for case in cases(game) for step in case.steps]
    return {one for value in found for one in (value if isinstance(value, tuple) else [value])}


def under(case, **options):
    return replace(case, setup=replace(case.setup, table=case.setup.table.variant(**options)))


@pytest.mark.parametrize("path", list(scenario_files(SCENARIOS)), ids=lambda path: path.stem)
def test_scenario_goes_as_it_expects(path):
    assert replay(load_scenario(path, {})).problems == []


@pytest.mark.parametrize(("game", "rule"), RULES)
def test_rule_has_its_case_on_each_side_that_exists(game, rule):
    citing = [clause for clause in CLAUSES if rule in clause.rules]
    has_legal_side = any(isinstance(clause, Note) for clause in citing)
    refusals = [clause for clause in citing if isinstance(clause, Objection)]
    has_illegal_side = any(c.rules[0] == rule or not has_legal_side for c in refusals)

    about_it = [case for case in cases(game) if rule in case.about]
    assert about_it, "no edge case lists this rule under `about`"
    if has_legal_side:
        legal = [s for case in cases(game) for s in case.steps if not s.expect.get("illegal")]
        assert any(rule in step.expect.get("cites", ()) for step in legal), "no legal step cites it"
    if has_illegal_side:
        assert rule in expected(game, "illegal"), "no step expects a refusal under it"
        assert any(not step.expect.get("illegal") for case in about_it for step in case.steps)


@pytest.mark.parametrize(("game", "ruling"), RULINGS)
def test_ruling_has_its_case(game, ruling):
    assert any(ruling in case.about for case in cases(game)), "no edge case is about it"
    if RULESETS[game].rulebook.rulings[ruling].option or any(c.ruling == ruling for c in CLAUSES):
        assert ruling in expected(game, "ruling"), "no step expects a verdict to rest on it"


@pytest.mark.parametrize(("game", "option"), [o for o in OPTIONS if o[1] not in DURATIONS])
def test_each_option_value_has_a_case_that_fails_under_another(game, option):
    words = RULESETS[game].rulebook.options[option].values
    values = [{"true": True, "false": False}.get(word, word) for word in words]

    def bites(case, other):
        # Without `basis`, so that only a different result counts, not a different label.
        steps = [replace(s, expect=without_labels(s.expect)) for s in case.steps]
        return not replay(under(replace(case, steps=steps), **{option: other})).ok

    def without_labels(expect):
        return {key: value for key, value in expect.items() if key not in ("basis", "ruling")}

    if not values:  # a number: the book's value, and another one
        changed = [case for case in cases(game) if option in case.setup.table.chosen]
        assert any(bites(case, None) for case in changed), "no case needs a changed value"
        by_the_book = [case for case in cases(game) if case not in changed]
        assert any(bites(c, getattr(c.setup.table.book, option) + 1) for c in by_the_book)
    for value in values:
        playing = [c for c in cases(game) if getattr(c.setup.table.options, option) == value]
        other = next(other for other in values if other != value)
        assert any(bites(case, other) for case in playing), f"no case needs {option}: {value}"


@pytest.mark.parametrize(("game", "option"), [o for o in OPTIONS if o[1] in DURATIONS])
def test_a_duration_has_a_case_and_changes_no_verdict(game, option):
    timed = [case for case in cases(game) if option in case.setup.table.chosen]
    assert timed
    for case in timed:
        assert replay(under(case, **{option: None})).to_dict() == replay(case).to_dict()


@pytest.mark.parametrize("game", RULESETS)
def test_everything_the_engine_can_say_is_said_in_some_case(game):
    ruled = [load_scenario(path, {}) for path in scenario_files(SCENARIOS / game / "own-rules")]
    ruled += example_cases(game)
    steps = [step.verdict.step for case in (*cases(game), *ruled) for step in replay(case).steps]
    said = {e.clause for step in steps for e in (step.events if step.legal else step.events[:1])}
    # A clause with no rule of its own is one of a Like card's effects.
    own = [c for c in CLAUSES if c.text and (c.rules[0] if c.rules else "like").startswith(game)]
    own = [
        c for c in own if "own_text" not in c.mentions
    ]  # made for each move; see tests/own_rules
    assert [c for c in own if c not in said and c is not RULESETS[game].off_graph] == []


@pytest.mark.parametrize("game", RULESETS)
def test_every_edge_of_the_phase_graph_is_taken_in_some_case(game):
    listed = transitions({Path(case.file).stem: replay(case) for case in cases(game)})
    assert listed == (SCENARIOS / game / "transitions.txt").read_text(), "see `make transcripts`"
    edges = RULESETS[game].graph(RULESETS[game].book(3)).edges
    assert {tuple(line.split()[:2]) for line in listed.splitlines()} == set(edges)
