"""Puzzles that nobody wrote, set in positions that random play reaches.

They serve a game that has no puzzles of its own, and a table's own rules.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import asdict
from msgspec.structs import replace as with_fields

from tutor.analysis.chance import ways
from tutor.analysis.moves import any_move, calls, random_play
from tutor.engine.explain import own_rules_in
from tutor.engine.fields import THE_TABLE, Move
from tutor.engine.own.rule import OwnRule
from tutor.engine.ruleset import Ruleset
from tutor.engine.table import Step, Table
from tutor.engine.words import label_of, listed
from tutor.learn.puzzles.draft import Draft, PuzzleKind, PuzzleQuestion, allowed, may, naming
from tutor.learn.puzzles.scene import Scene
from tutor.learn.puzzles.sealing import rests_on_the_unseen, with_secrets_told
from tutor.learn.puzzles.syllabus import Syllabus
from tutor.play.offer import deed_in_words
from tutor.situation.unknown import ImpossibleError


class Asked(NamedTuple):
    """A question about a position."""

    words: str
    number: tuple[str, int | None] | None = None  # the field that holds it, and whose it is
    is_a_player: bool = False


_WINNER, _OVER = Asked("who would have won", is_a_player=True), Asked("would the game be over")
_LONGEST_GAME, _MOST_PLAYERS, _AT_THE_END = 400, 4, 0.2
# The rest are for puzzles about own rules.
_GAMES, _MOVES = 12, 60  # at most; a move is slower with many rules, so there are fewer games
_DRAFTS = 6
_CALLS, _ASIDES = 0.05, 0.25  # how often one is made where it could be
_FROM_THE_OPENING = 0.2
_ALLOWED = "Without your own rules, yes."
_NEAR_MISS = 0.35  # or the answer would always be the one that the book does not give

Readings = Callable[[Table, Any], dict[Asked, str]]  # what a position answers to each question
Sighting = tuple[Scene, Step | None, Move]  # a scene, the step that led to it, and a move in it


def plain_syllabus(ruleset: Ruleset) -> Syllabus:
    rules = tuple(ruleset.rulebook.rules)
    kinds = tuple(PuzzleKind(draft.__name__, rules, draft) for draft in (legality, result))
    topics = {"The rules": tuple(rule.partition(".")[2] for rule in rules)}
    return Syllabus(ruleset, (), kinds, kinds * 2, topics)


def legality(rng: Random, scene: Scene) -> Draft:
    """Ask about a legal move or, as often, one that was legal earlier or for another player."""
    scene, last, steps = _somewhere(rng, scene)
    table, position = scene.table, scene.position
    move = any_move(table, rng, position)
    earlier = [step.move for step in rng.sample(steps, min(len(steps), 30))]
    by_others = [with_fields(move, by=seat) for seat in table.seats if move.by != THE_TABLE]
    # They are grouped by rule, so that the commonest refusal does not crowd the others out.
    refused: dict[str, list[Move]] = {}
    for other in dict.fromkeys([*earlier, *by_others]):
        if not (step := scene.trial(other)).legal:
            refused.setdefault(step.events[0].rules[0], []).append(other)
    if refused and rng.random() < 0.5:
        move = rng.choice(rng.choice(list(refused.values())))
    deed = deed_in_words(table, position, move)
    return _draft(scene, last, move, may(scene, scene.verdict(move).rules[0], move, deed, deed))


def result(rng: Random, scene: Scene) -> Draft:
    """Ask for a number, a player, the winner or the phase, after a move whose chance is told."""
    scene, last, _ = _somewhere(rng, scene)
    table, position = scene.table, scene.position
    step = rng.choice(ways(table, position, any_move(table, rng, position)))
    changes = _changes_between(table, position, step.after, _pictured)
    if not changes:
        return legality(rng, scene)
    asked = _WINNER if _WINNER in changes else rng.choice(list(changes))
    rule = scene.verdict(step.move).rules[-1 if asked == _WINNER else 0]
    question = _result_question(scene, rule, step.move, asked, changes[asked], _pictured)
    draft = _draft(scene, last, step.move, question)
    return legality(rng, scene) if rests_on_the_unseen(draft) else draft


def own_drafts(rng: Random, scene: Scene, kinds: Sequence[PuzzleKind]) -> Iterator[Draft]:
    """Yield a few drafts, each about a move that one of the own rules decides or changes."""
    sightings: dict[OwnRule, list[Sighting]] = defaultdict(list)
    for _ in range(max(2, _GAMES - len(scene.house.rules) // 4)):
        for rule, sighting in _random_game(_any_scene(rng, scene, kinds), rng):
            sightings[rule].append(sighting)
    for _ in range(_DRAFTS if sightings else 0):
        rule = rng.choice(list(sightings))
        scene, last, move = rng.choice(sightings[rule])
        if question := _about_own_rule(rng, scene, rule, move):
            yield _draft(scene, last, move, question, opening="")


def opening_draft(rng: Random, scene: Scene) -> Draft:
    """A question about the game's first move, which can be asked under any rules."""
    scene = scene.begun(scene.house.nearest_size(), None, rng)
    table, position = scene.table, scene.position
    move = any_move(table.with_rules(()), rng, position)
    question = _may_question(scene, scene.verdict(move).rules[0], move)
    return with_secrets_told(_draft(scene, None, move, question), everyones=True)


def _any_scene(rng: Random, scene: Scene, kinds: Sequence[PuzzleKind]) -> Scene:
    """The other puzzles start in every part of a game, which random play is slow to reach."""
    kind = rng.choice(kinds)
    if kind.suits(scene.house) and rng.random() > _FROM_THE_OPENING:
        with suppress(ImpossibleError):
            return kind.draft(rng, scene).scene
    return scene.begun(scene.house.nearest_size(), None, rng)


def _random_game(scene: Scene, rng: Random) -> Iterator[tuple[OwnRule, Sighting]]:
    table, position, last = scene.table, scene.position, None
    scene = scene.at(table)
    assert table.own
    possible_calls = calls(table)
    for _ in range(_MOVES):
        for rule, forbidden in table.own.ruled_out(position):
            yield rule, (scene, last, forbidden)
        offers, roll = table.offers(position), rng.random()
        main = [offer for offer in offers if not offer.action.aside]
        if not main:
            return
        if possible_calls and roll < _CALLS:
            move = rng.choice(possible_calls)
        else:
            move = any_move(table, rng, position, offers if roll < _ASIDES else main)
        if (step := scene.attempt(move, chance=rng)).legal:
            for rule in (*own_rules_in(step.events), *scene.setting_rules(step)):
                yield rule, (scene, last, step.move)
            scene, position, last = scene.at(table, step.after), step.after, step


def _about_own_rule(rng: Random, scene: Scene, rule: OwnRule, move: Move) -> PuzzleQuestion | None:
    """The question states the book's answer, since that may rest on what no picture shows."""
    table, position = scene.table, scene.position
    book = table.with_rules(())
    if rule.kind == "forbid" and rng.random() < _NEAR_MISS:
        alike = [offer for offer in table.offers(position, type(move)) if offer.by == move.by]
        move = any_move(table, rng, position, alike) if alike else move
    by_the_book = scene.at(book).verdict(move)
    legal = by_the_book.step.legal
    if not rule.effects and not (rule.kind == "set" and legal):
        note = _ALLOWED if legal else f"Without your own rules: {by_the_book.summary}"
        return _with_note(_may_question(scene, rule.cited, move), note)

    if not legal and rule.kind != "call":
        return None
    usual, ours = by_the_book.step.after, scene.trial(move).after
    if changes := _changes_between(table, usual, ours, _holdings):
        asked = _OVER if _OVER in changes else rng.choice(list(changes))
        question = _result_question(scene, rule.cited, move, asked, changes[asked], _holdings)
        return _with_note(question, f"Without your own rules: {changes[asked][0]}.")
    # The rule changes nothing that can be counted, but it may change what can be done next.
    if offers := [offer for offer in book.offers(usual) if offer.by in table.seats]:
        then = any_move(book, rng, usual, offers)
        if not scene.attempt(then, ours).legal:
            deed = deed_in_words(table, usual, then)
            text = f"{_supposing(scene, move)}, could {scene.names[then.by]} then {deed}?"
            question = allowed(rule.cited, text, [move, then], "Yes", "No")
            return _with_note(replace(question, spelled_out=2), _ALLOWED)
    return None


def _with_note(question: PuzzleQuestion, note: str) -> PuzzleQuestion:
    return replace(question, text=f"{question.text} ({note})")


def _holdings(table: Table, position: Any) -> dict[Asked, str]:
    """Each thing that an own rule can change and the picture shows, by the question for it."""
    ruleset = table.ruleset
    found = {_OVER: "Yes" if ruleset.is_over(position) else "No"}
    for holding in (one for one in ruleset.language.holdings.values() if one.shown_as):
        for seat, name in enumerate(table.players):
            amount = int(holding.read(table, position, seat))
            number = holding.shown_as, seat
            found[Asked(f"what would {name}'s {holding.words} be", number)] = str(amount)
    if ruleset.leader and (seat := getattr(position, ruleset.leader)) is not None:
        asked = Asked(f"who would be the {ruleset.leader.title()}", is_a_player=True)
        found[asked] = _name(table, seat)
    return found


def _may_question(scene: Scene, rule: str, move: Move) -> PuzzleQuestion:
    text = f"May {_mover(scene, move)} {deed_in_words(scene.table, scene.position, move)}?"
    return allowed(rule, text, [move], "Yes", "No")


def _result_question(
    scene: Scene, rule: str, move: Move, asked: Asked, options: Sequence[str], read: Readings
) -> PuzzleQuestion:
    def answer(scene: Scene) -> str:
        step = scene.attempt(move)
        return read(scene.table, step.after).get(asked, "") if step.legal else ""

    text = f"{_supposing(scene, move)}, {asked.words}?"
    return PuzzleQuestion(rule, text, answer, options, [move], spelled_out=1, working=asked.number)


def _supposing(scene: Scene, move: Move) -> str:
    return f"If {_mover(scene, move)} were to {deed_in_words(scene.table, scene.position, move)}"


def _changes_between(table: Table, one: Any, other: Any, read: Readings) -> dict[Asked, list[str]]:
    """The questions that two positions answer differently, each with wrong answers to offer."""
    first, changes = read(table, one), {}
    for asked, answer in read(table, other).items():
        if first.get(asked, answer) == answer:
            continue
        if asked.number and answer.isdecimal():
            near = [str(int(answer) + n) for n in (1, -1, 2, 3) if int(answer) + n >= 0]
        else:
            near = [_name(table, seat) for seat in table.seats] if asked.is_a_player else []
        changes[asked] = [first[asked], *near]
    return changes


def _draft(
    scene: Scene,
    last: Step | None,
    move: Move,
    question: PuzzleQuestion,
    opening: str = "The game has just begun.",
) -> Draft:
    """A question about a move, as its maker sees it. The story is the step that came before."""
    seat = None if move.by == THE_TABLE else move.by
    story = scene.verdict(last.move, last.before).seen_by(seat).summary if last else opening
    if scene.table.ruleset.private and seat is not None:
        story = f"You see what {scene.names[seat]} sees. {story}"
    return with_secrets_told(Draft(scene, story, question, seat=seat))


def _name(table: Table, seat: int) -> str:
    return naming(seat, table.players[seat])


def _mover(scene: Scene, move: Move) -> str:
    return "the table" if move.by == THE_TABLE else scene.names[move.by]


def _somewhere(rng: Random, scene: Scene) -> tuple[Scene, Step | None, list[Step]]:
    """Return a scene from a random game, the step that led to it, and the whole game."""
    scene = scene.begun(scene.house.nearest_size(rng.randint(2, _MOST_PLAYERS)), None, rng)
    steps = list(islice(random_play(scene.table, scene.position, rng), _LONGEST_GAME))
    scene.assume(steps)
    at = len(steps) - 1 if rng.random() < _AT_THE_END else rng.randrange(len(steps))
    scene.position = steps[at].before
    return scene, steps[at - 1] if at else None, steps


def _pictured(table: Table, position: Any) -> dict[Asked, str]:
    """Each thing in the picture that takes a word or a number to say, by the question for it."""
    ruleset, names = table.ruleset, table.players
    found = {
        _WINNER: "Nobody yet",
        Asked("which phase would follow"): ruleset.phases[position.phase],
    }
    if ruleset.is_over(position):
        winners = [_name(table, seat) for seat in ruleset.winners(position)]
        several = listed(winners) or "Nobody, and it is over"
        found[_WINNER] = winners[0] if len(winners) == 1 else several
    for key, value in asdict(ruleset.look(table, position)).items():
        for seat, own in value.items() if isinstance(value, dict) else [(None, value)]:
            field = label_of(key).lower()
            what = f"“{field}”" if seat is None else f"{names[seat]}'s {field}"
            if key in ruleset.people and seat is None and not isinstance(own, tuple | frozenset):
                asked = Asked(f"who would have the {field}", is_a_player=True)
                found[asked] = "Nobody" if own is None else _name(table, own)
            elif key not in ("round", *ruleset.people) and (own is None or type(own) is int):
                found[Asked(f"what would {what} be", (key, seat))] = (
                    "Nothing" if own is None else str(own)
                )
    return found
