"""From a seed to a puzzle: draft a few positions, and keep the one that tells most apart."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from random import Random

from tutor.engine.words import capital
from tutor.files.house_rules import HouseRules
from tutor.learn.puzzles.belief import Belief
from tutor.learn.puzzles.by_game import house_of, syllabus_of
from tutor.learn.puzzles.own import own_drafts
from tutor.learn.puzzles.puzzle import Puzzle, PuzzlePart
from tutor.learn.puzzles.question import Draft
from tutor.learn.puzzles.scene import run
from tutor.learn.puzzles.syllabus import Kind
from tutor.learn.puzzles.tables import (
    House,
    believer_table,
    named_table,
    pictured_table,
    plain_table,
    reading_tables,
)
from tutor.play.position import Position

Answers = tuple[str, ...]

Drafted = tuple[Draft, Answers, dict[str, Answers]]

OWN_RULES_EVERY = 4  # puzzles
USUAL_CHOICES, MOST_CHOICES = 4, 5
_DRAFTS = 2
# Traps alone would teach that the tempting answer is always wrong.
_TAKEN_AS_IT_COMES = 0.4
_MOST_TRIES = 50


def make_puzzle(game: str, seed: int, *, house: HouseRules | None = None) -> Puzzle:
    """The puzzle that this seed always gives under these house rules."""
    if seed < 0:
        raise ValueError(f"a puzzle's seed is 0 or more, not {seed}")
    return puzzle_at(house_of(game, house), seed)


@lru_cache(maxsize=32)
def puzzle_at(house: House, seed: int) -> Puzzle:
    game = house.ruleset.key
    syllabus = syllabus_of(game)
    kind = syllabus.kinds[seed % len(syllabus.kinds)]
    rng, mistakes = Random(f"{game}/{seed:x}"), syllabus.mistakes(house)
    on_own_rules = house.own_rules and is_for_own_rules(seed // len(syllabus.kinds))
    found = _own_draft(house, rng) if on_own_rules else None
    if found is None and kind.suits(house):
        found = _fair_draft(kind, house, mistakes, rng)
        if found is None and not house.own_rules:
            raise RuntimeError(f"no fair position for a {kind.name} puzzle")
        found = found or _own_draft(house, rng)
    if found is None:
        by_the_book = puzzle_at(House(house.ruleset), seed)
        # An answer may be right at the learner's table, so it shows no belief.
        blind = tuple(replace(part, believers={}) for part in by_the_book.parts)
        return replace(by_the_book, off_table=True, parts=blind)
    draft, right, believed = found
    choices = _choices(draft, right, believed, rng)
    parts = _parts(draft, right, believed, choices)
    rules = tuple(dict.fromkeys(rule for part in parts for rule in part.rules))
    return Puzzle(
        game=game,
        seed=seed,
        topic=syllabus.topic_of(rules[0]),
        rules=rules,
        position=Position(pictured_table(house, draft.scene.names), draft.scene.position),
        story=draft.story,
        question=" ".join(question.text for question in draft.questions),
        choices=tuple(capital("; ".join(answers)) for answers in choices),
        right=frozenset({choices.index(right)}),
        reminder=_reminder(draft),
        off_table=False,
        house=house,
        kind=kind.name,
        parts=parts,
    )


def _fair_draft(kind: Kind, house: House, beliefs: Sequence[Belief], rng: Random) -> Drafted | None:
    """A draft with its right answer and every believer's."""
    suspects = [belief for belief in beliefs if belief.rule in kind.rules]
    count = 1 if rng.random() < _TAKEN_AS_IT_COMES else _DRAFTS
    for _ in range(_MOST_TRIES):
        drafts = [kind.draft(rng, house) for _ in range(count)]
        draft = max(drafts, key=lambda draft: _told_apart(draft, suspects))
        right, believed = draft.answers(draft.scene.table), _believed(draft, beliefs)
        if len({right, *believed.values()}) <= MOST_CHOICES and _beyond_dispute(draft, right):
            return draft, right, believed
        count = 1  # the most telling drafts may be the very ones that are unfair
    return None


def is_for_own_rules(variant: int) -> bool:
    """Whether a kind's seeds of this variant go to the table's own rules, if it has any."""
    return variant % OWN_RULES_EVERY == 0


def _own_draft(house: House, rng: Random) -> Drafted | None:
    for draft in own_drafts(rng, house):
        table = draft.scene.table
        right = draft.answers(table)
        others = (table.variant(**one.changed) for one in reading_tables(house, len(table.seats)))
        if all(draft.answers(other) == right for other in others):
            return draft, right, {}
    return None


def _believed(draft: Draft, beliefs: Iterable[Belief]) -> dict[str, Answers]:
    house, size = draft.scene.house, len(draft.scene.names)
    return {belief.id: draft.answers(believer_table(house, size, belief)) for belief in beliefs}


def _told_apart(draft: Draft, beliefs: Iterable[Belief]) -> int:
    return len({draft.answers(draft.scene.table), *_believed(draft, beliefs).values()})


def _beyond_dispute(draft: Draft, right: Answers) -> bool:
    scene = draft.scene
    readings = list(reading_tables(scene.house, len(scene.names)))
    if scene.house.own_rules:  # it is drafted without them, and must hold with them
        own = named_table(scene.house, scene.names)
        scripts = [
            s for question in draft.questions for s in (question.proof, *question.proofs.values())
        ]
        steps = [
            [run(t, scene.position, s[: n + 1]).legal for s in scripts for n in range(len(s))]
            for t in (own, scene.table)
        ]
        if not scene.allowed or steps[0] != steps[1]:
            return False
        readings.append(own)
    return all(draft.answers(table) == right for table in readings)


def _parts(
    draft: Draft, right: Answers, believed: Mapping[str, Answers], choices: Sequence[Answers]
) -> tuple[PuzzlePart, ...]:
    house, size = draft.scene.house, len(draft.scene.names)
    parts = []
    for n, question in enumerate(draft.questions):
        wrong = {belief: theirs[n] for belief, theirs in believed.items() if theirs[n] != right[n]}
        if wrong and house.changes:
            # Someone who has only forgotten the house rule must not be taken for a believer.
            book = question.answer(plain_table(House(house.ruleset), size))
            wrong = {belief: theirs for belief, theirs in wrong.items() if theirs != book}
        parts.append(PuzzlePart(question, right[n], tuple(choice[n] for choice in choices), wrong))
    return tuple(parts)


def _reminder(draft: Draft) -> str:
    table, key = draft.scene.table, draft.recall
    return key and table.ruleset.rulebook.options[key].sentence(getattr(table.options, key))


def _choices(
    draft: Draft, right: Answers, believed: Mapping[str, Answers], rng: Random
) -> list[Answers]:
    """Every believer's answer, filled out to a grid so that the right one does not stand out."""
    needed = list(dict.fromkeys([right, *believed.values()]))
    least = USUAL_CHOICES if len(draft.questions) == 1 else 2
    columns = []
    for n, question in enumerate(draft.questions):
        given = dict.fromkeys(answers[n] for answers in needed)
        columns.append(list(given | dict.fromkeys(question.options))[: max(least, len(given))])
    spare = [answers for answers in product(*columns) if answers not in needed]
    rng.shuffle(spare)
    choices = (needed + spare)[:MOST_CHOICES]
    # Like answers stay together, in an order that says nothing.
    for column in columns:
        rng.shuffle(column)
    return [answers for answers in product(*columns) if answers in choices]
