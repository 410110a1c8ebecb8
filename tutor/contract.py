"""What every installed game must do. Run it with: pytest --pyargs tutor.contract -k GAME"""

import json
import re
from collections.abc import Iterator
from html import unescape
from itertools import chain, count, islice
from pathlib import Path
from random import Random
from typing import Any

import pytest
from msgspec.structs import asdict, replace

import tutor
from tutor.analysis.moves import any_move, every_move
from tutor.analysis.scenarios import NAMES
from tutor.analysis.trial import trial
from tutor.analysis.verifier import Verifier
from tutor.analysis.work import finished
from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import Reading, kinds_of
from tutor.bundle import scenarios_of
from tutor.engine.clause import TOLD_TO
from tutor.engine.explain import Explanation
from tutor.engine.fields import Move, Value
from tutor.engine.headline import MOST_WORDS
from tutor.files import house_rules, shapes
from tutor.files.club import Club
from tutor.files.house_rules import HouseRules
from tutor.files.own_rules import gallery_of
from tutor.learn.catalogue import course, open_lesson
from tutor.learn.puzzles.generate import make_puzzle
from tutor.play.game import as_game
from tutor.play.match import Match
from tutor.play.position import seat_view
from tutor.play.verdict import Verdict
from tutor.scenario.check import scenario_files
from tutor.session.by_game import practice_game
from tutor.session.saved import resumed, saved_form
from tutor.session.seats import LEARNER
from tutor.spec import game_entries, installed, rules_of
from tutor.ui.app import App
from tutor.ui.screen import Visit

pytestmark = pytest.mark.parametrize("game", [entry.name for entry in game_entries()])
_MOST_MOVES = 20_000
_TWINS, _MOVES_IN_A_TWIN = 60, 3


def _random_game(game: str, seed: int, **keys: object) -> Iterator[Match]:
    """Before each move, and at the end. `keys` are a scenario's."""
    dice = Random(seed)
    players = NAMES[: rules_of(game).nearest_size(1 + 2 * (seed % 4))]
    match = Match.start(HouseRules(game), players, seed=seed, **keys)
    while not match.over:
        assert match.table.offers(match.now), f"nobody can move in {match.position}"
        assert len(match.log) < _MOST_MOVES, "random play does not end"
        yield match
        verdict = match.play_move(any_move(match.table, dice, match.now))
        assert verdict, f"“{verdict.description}” is offered, and refused: {verdict.summary}"
    yield match


def test_it_loads(game: str) -> None:
    assert game in installed(), "the warning below says why not"


def test_every_option_value_has_its_sentence(game: str) -> None:
    options = rules_of(game).rulebook.options
    declared = house_rules.options(rules_of(game)).when_given
    assert set(declared) == set(options)
    for name, shape in declared.items():
        if isinstance(shape, shapes.Word):
            assert tuple(options[name].values) == shape.words
        elif isinstance(shape, shapes.Truth):
            assert set(options[name].values) == {"true", "false"}
        else:
            assert "17" in options[name].sentence(17), f"the text of {name} needs {{value}}"


def _named_too_soon(verdict: Verdict) -> list[str]:
    """The fields that a sentence names while chance has yet to fill them in."""
    return [
        field
        for event in verdict.step.events
        for field in event.clause.mentions.difference(event.facts)
        if getattr(event.move, field, "") is None
        and getattr(verdict.step.move, field, None) is not None
    ]


@pytest.mark.parametrize("seed", range(4))
def test_every_verdict_explains_itself(game: str, seed: int) -> None:
    dice, seen = Random(seed), []
    for match in _random_game(game, seed):
        if not match.over:
            seen.append(any_move(match.table, dice, match.now))
        if len(match.log) < 150 or match.over:
            # A move from earlier in the game is often illegal by now.
            for verdict in (*match.log[-1:], match.judge_move(dice.choice(seen))):
                assert verdict.summary
                assert 0 < len(verdict.headline.split()) <= MOST_WORDS, verdict.headline
                assert set(verdict.rules) <= set(match.ruleset.rulebook.rules)
                assert verdict.step.events[0].clause is not match.ruleset.off_graph, verdict.summary
                words = " ".join([verdict.reason, verdict.description, *verdict.instead])
                assert not re.search(r"[{}]|\bNone\b", words), words
                assert not _named_too_soon(verdict), "`record` it before a sentence names it"
            assert match.position.svg()
    assert match.winners or match.ruleset.may_draw, "it is over, and nobody has won"
    assert all(name in match.log[-1].headline for name in match.winners), match.log[-1].headline


def _exchanged(position: Any, concealed: Any, dice: Random) -> Any:
    """Returns the position with cards and hands that look alike to a seat shuffled about."""
    changes = {}
    for field, seen in asdict(concealed).items():
        whole = getattr(position, field)
        if isinstance(whole, tuple) and whole != seen:
            alike: dict[object, list[object]] = {}
            for looks, item in dice.sample(list(zip(seen, whole, strict=True)), len(whole)):
                alike.setdefault(looks, []).append(item)
            changes[field] = tuple(alike[looks].pop() for looks in seen)
    return replace(position, **changes)


def _told(match: Match, position: Any, move: Move, seat: int | None) -> tuple[object, str] | None:
    """The seat's view after a move, and the words. None if it is meant to learn a secret."""
    verdict = Verdict(
        Explanation(match.table, position, move, lambda: Random(0)), match.setup.house
    )
    seen = verdict.seen_by(seat)
    is_dealt = any(seat in seats for to in verdict.step.known_to.values() for seats in to)
    if is_dealt or any(TOLD_TO in event.facts for event in seen.step.events):
        return None
    return seen.position, f"{seen.description} {seen.move} {seen.reason} {seen.headline}"


def _public_part(move: Move, seat: int | None) -> Move:
    return move if move.by == seat else replace(move, **dict.fromkeys(move.private_fields))


@pytest.mark.parametrize("seed", range(4))
def test_no_seat_learns_what_it_cannot_see(game: str, seed: int) -> None:
    """A move is also made in a twin position, which differs only where one seat cannot see."""
    dice, ruleset = Random(seed), rules_of(game)
    dealt = {"packs": ["practice"], "deal": True} if ruleset.card else {}
    games = (_random_game(game, seed + 4 * number, **dealt) for number in count())
    for match in islice(chain.from_iterable(games), _TWINS):
        table, seat = match.table, dice.choice([None, *match.table.seats])
        view = match.view(seat)
        twin = _exchanged(match.now, view.engine_position, dice)
        twins_view = seat_view(table, twin, seat)
        assert (dict(twins_view), twins_view.svg()) == (dict(view), view.svg())
        is_impossible = isinstance(twin, Value) and twin.problem()
        # Without private fields, a sentence is a game's only way to show what is hidden.
        if match.over or is_impossible or (ruleset.hidden and not ruleset.private):
            continue
        moves = [any_move(table, dice, match.now) for _ in range(_MOVES_IN_A_TWIN)]
        other_kinds = table.actions.keys() - set(map(type, moves))
        twins = {_public_part(move, seat): move for move in every_move(table, twin, other_kinds)}
        for move in dict.fromkeys(moves) if twin != match.now else ():
            if same := twins.get(_public_part(move, seat)):
                one, other = _told(match, match.now, move, seat), _told(match, twin, same, seat)
                if one and other and one[0] == other[0]:
                    assert one[1] == other[1], "this tells a secret: should `reveal` say it?"


def test_a_saved_game_replays_under_any_seed(game: str, tmp_path: Path) -> None:
    *_, match = _random_game(game, 1)
    path = tmp_path / "game.json"
    path.write_text(json.dumps(match.to_dict() | {"seed": "another"}), "utf-8")
    assert tutor.check(path).problems == [], "does every move `record` what chance decided?"
    assert tutor.load(path).position == as_game(match).position


def test_its_scenarios_and_lessons_go_as_they_expect(game: str) -> None:
    if files := list(scenario_files(scenarios_of(game))):
        assert tutor.check(*files).problems == []
    for listing in course(game):
        assert len(open_lesson(listing.path))


def test_each_rule_in_its_gallery_applies_and_lets_play_go_on(game: str) -> None:
    for rule in (gallery := gallery_of(rules_of(game))):
        family = tuple(other for other in gallery if other.family == rule.family)
        assert not trial(HouseRules(game, rules=family), rule).warning, rule.text


def test_ask_finds_each_rule_by_its_own_words(game: str) -> None:
    for rule in rules_of(game).rulebook.rules.values():
        assert rule.id in [answer.rule for answer in tutor.ask(game, rule.text).answers], rule.id


def test_each_plain_fact_is_answered_in_a_sentence(game: str) -> None:
    for name, kind in kinds_of(game).kinds.items():
        if kind.plain:
            assert Worked(Reading(name, {"meant": "Ana"}), HouseRules(game)).answer, name
            assert "{" not in Worked(Reading(name), HouseRules(game)).said, name


def test_the_verifier_finds_no_fault(game: str) -> None:
    found = finished(Verifier(HouseRules(game), "quick").work(most=2_000)).findings
    assert [finding.message for finding in found if finding.status == "refuted"] == []


def test_each_puzzle_has_one_right_answer_and_explains_it(game: str) -> None:
    for seed in range(40):
        puzzle = make_puzzle(game, seed)
        assert len(puzzle.choices) > len(puzzle.right) == 1, puzzle.question
        assert any(puzzle.reasons(0)[0].sentences)


def test_a_practice_game_ends_and_can_be_resumed(game: str) -> None:
    dice = Random(0)
    practice = practice_game(HouseRules(game), rules_of(game).nearest_size(), "Sam", 0)
    for _ in range(_MOST_MOVES):
        assert practice.coach(LEARNER).now()
        if not practice.waiting:
            practice.tick()
        elif practice.coming:
            practice.take_turn()
        else:
            practice.play([dice.choice(practice.view(LEARNER).openings).any_move(dice)])
        if practice.over:
            break
    assert practice.over
    assert (
        resumed(json.loads(json.dumps(saved_form(practice)))).game.position
        == practice.game.position
    )


@pytest.mark.parametrize(
    "page",
    "learn/{} puzzle/{} ready/{} refresher/{} "  # noqa: SIM905
    "ask/{} ask/{}/index house/{} explore/{} explore/{}/what-if "
    "house/{}/rule practice/new/{} referee/new table".split(),
)
def test_no_tap_breaks_a_page(game: str, page: str, capfd: pytest.CaptureFixture[str]) -> None:
    def below(widget: Any) -> list[Any]:
        return [widget, *(w for child in getattr(widget, "children", ()) for w in below(child))]

    dice = Random(0)
    app = App(Visit(Club(), route=page.format(game), game=game, rng=dice))
    for _ in range(40):
        taps: list[tuple[Any, str]] = []
        for widget in below(app.widget):
            text = str(getattr(widget, "value", ""))
            assert '<p class="rt-notice rt-failure' not in text, capfd.readouterr().err
            assert "does not lead to a page" not in text
            key = widget._dom_classes[0].removeprefix("rt-key-") if widget._dom_classes else "game"
            if key != "game":  # those chips lead to the other games
                taps += [(key, unescape(name)) for name in re.findall('data-tap="(.*?)"', text)]
                taps += [(widget, "")] if hasattr(widget, "click") else []
        if taps:
            target, name = dice.choice(taps)
            app.hear({"type": "tap", "key": target, "name": name}) if name else target.click()
        if app.bridge.frame["tick"]:
            app.hear({"type": "tick", "turn": app.bridge.frame["turn"]})
