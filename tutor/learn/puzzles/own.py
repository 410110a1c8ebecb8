"""Puzzles made from a table's own rules, in positions where a short random game meets them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from random import Random
from typing import Any

from tutor.analysis.moves import any_move
from tutor.analysis.playouts import calls
from tutor.engine.explain import own_rules_in
from tutor.engine.fields import Move
from tutor.engine.own.rule import OwnRule
from tutor.engine.table import Step, Table
from tutor.learn.puzzles.plain import (
    changes_between,
    judged,
    may_question,
    result_question,
    story_after,
    supposing,
)
from tutor.learn.puzzles.question import Draft, PuzzleQuestion, allowed
from tutor.learn.puzzles.scene import Scene, StagingError, run
from tutor.learn.puzzles.syllabus import PuzzleKind
from tutor.learn.puzzles.tables import House
from tutor.play.offer import deed_in_words

_GAMES, _MOVES = 12, 60  # at most; a move is slower with many rules, so there are fewer games
_DRAFTS = 6
_CALLS, _ASIDES = 0.05, 0.25  # how often one is made where it could be
_FROM_THE_OPENING = 0.2
_ALLOWED, _OVER = "Without your own rules, yes.", "would the game be over"
_NEAR_MISS = 0.35  # or the answer would always be the one that the book does not give

# A scene as it started, the step that led to a position, that position, and a move in it.
Sighting = tuple[Scene, Step | None, object, Move]


def own_drafts(rng: Random, house: House, kinds: Sequence[PuzzleKind]) -> Iterator[Draft]:
    """Yield a few drafts, each about a move that one of the own rules decides or changes."""
    sightings: dict[OwnRule, list[Sighting]] = defaultdict(list)
    for _ in range(max(2, _GAMES - len(house.own_rules) // 4)):
        for rule, sighting in _random_game(_any_scene(rng, house, kinds), rng):
            sightings[rule].append(sighting)
    for _ in range(_DRAFTS if sightings else 0):
        rule = rng.choice(list(sightings))
        start, last, position, move = rng.choice(sightings[rule])
        scene = copy(start)
        scene.position, scene.steps = position, []
        if question := _question(rng, scene, rule, move):
            yield Draft(scene, story_after(scene.table, last) if last else "", question)


def opening_draft(rng: Random, house: House) -> Draft:
    """A question about the game's first move, which can be asked under any rules."""
    scene = Scene(house, house.ruleset.nearest_size(), None, rng)
    table, position = scene.table, scene.position
    move = any_move(table.with_rules(()), rng, position)
    question = may_question(scene, judged(table, position, move).rules[0], move)
    return Draft(scene, story_after(table, None), question)


def _any_scene(rng: Random, house: House, kinds: Sequence[PuzzleKind]) -> Scene:
    """The other puzzles start in every part of a game, which random play is slow to reach."""
    kind = rng.choice(kinds)
    if kind.suits(house) and rng.random() > _FROM_THE_OPENING:
        with suppress(StagingError):
            return kind.draft(rng, house).scene
    return Scene(house, house.ruleset.nearest_size(), None, rng)


def _random_game(scene: Scene, rng: Random) -> Iterator[tuple[OwnRule, Sighting]]:
    table, position, last = scene.table, scene.position, None
    assert table.own
    possible_calls = calls(table)
    for _ in range(_MOVES):
        for rule, forbidden in table.own.ruled_out(position):
            yield rule, (scene, last, position, forbidden)
        offers, roll = table.offers(position), rng.random()
        main = [offer for offer in offers if not offer.action.aside]
        if not main:
            return
        if possible_calls and roll < _CALLS:
            move = rng.choice(possible_calls)
        else:
            move = any_move(table, rng, position, offers if roll < _ASIDES else main)
        if (step := table.step(position, move, rng)).legal:
            for rule in own_rules_in(step.events):
                yield rule, (scene, last, position, step.move)
            position, last = step.after, step


def _question(rng: Random, scene: Scene, rule: OwnRule, move: Move) -> PuzzleQuestion | None:
    """Each states the answer without own rules, since that may rest on what no picture shows."""
    table, position = scene.table, scene.position
    book = table.with_rules(())
    if rule.kind == "forbid" and rng.random() < _NEAR_MISS:
        alike = [offer for offer in table.offers(position, type(move)) if offer.by == move.by]
        move = any_move(table, rng, position, alike) if alike else move
    by_the_book = judged(book, position, move)
    if not rule.effects:
        note = (
            _ALLOWED if by_the_book.step.legal else f"Without your own rules: {by_the_book.summary}"
        )
        return _with_note(may_question(scene, rule.cited, move), note)

    if not by_the_book.step.legal and rule.kind != "call":
        return None
    usual, ours = by_the_book.step.after, run(table, position, [move]).after
    if changes := changes_between(table, usual, ours, _readings):
        asked = _OVER if _OVER in changes else rng.choice(list(changes))
        question = result_question(scene, rule.cited, move, asked, changes[asked], _readings)
        return _with_note(question, f"Without your own rules: {changes[asked][0]}.")
    # The rule changes nothing that can be counted, but it may change what can be done next.
    if offers := [offer for offer in book.offers(usual) if offer.by in table.seats]:
        then = any_move(book, rng, usual, offers)
        if not run(table, ours, [then]).legal:
            deed = deed_in_words(table, usual, then)
            text = f"{supposing(scene, move)}, could {scene.names[then.by]} then {deed}?"
            question = allowed(rule.cited, text, [move, then], "Yes", "No")
            return _with_note(replace(question, spelled_out=2), _ALLOWED)
    return None


def _with_note(question: PuzzleQuestion, note: str) -> PuzzleQuestion:
    return replace(question, text=f"{question.text} ({note})")


def _readings(table: Table, position: Any) -> dict[str, str]:
    """Each thing that an own rule can change and the picture shows, by the question for it."""
    ruleset = table.ruleset
    found = {_OVER: "Yes" if ruleset.is_over(position) else "No"}
    for holding in ruleset.language.holdings.values():
        for seat, name in enumerate(table.players):
            found[f"what would {name}'s {holding.words} be"] = (
                f"{int(holding.read(position, seat))}"
            )
    if ruleset.leader and (seat := getattr(position, ruleset.leader)) is not None:
        found[f"who would be the {ruleset.leader.title()}"] = table.players[seat]
    return found
