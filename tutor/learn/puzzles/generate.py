"""From a seed to a puzzle: draft a few positions, and keep the one that tells most apart."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice, product
from random import Random
from typing import NamedTuple

from tutor.engine.explain import own_rules_in
from tutor.engine.table import Table
from tutor.engine.words import capital
from tutor.files.house_rules import HouseRules
from tutor.learn.puzzles.by_game import house_of, syllabus_of
from tutor.learn.puzzles.draft import Answers, Draft, PuzzleKind, Script, StagingError, steps_of
from tutor.learn.puzzles.fairness import facts_to_state, undisputed_answers
from tutor.learn.puzzles.puzzle import Puzzle, PuzzlePart
from tutor.learn.puzzles.syllabus import Belief
from tutor.learn.puzzles.tables import House, learners_table, pictured_table
from tutor.learn.puzzles.unscripted import opening_draft, own_drafts
from tutor.play.position import NamedPosition

OWN_RULES_EVERY = 4  # puzzles
USUAL_CHOICES, MOST_CHOICES = 4, 5
# Traps alone would teach that the tempting answer is always wrong.
_TAKEN_AS_IT_COMES = 0.4
_MOST_TRIES, _MOST_TRIES_UNDER_OWN_RULES = 50, 8
_MOST_CANDIDATES = 4
_OWN = "own"  # in place of a kind's name


class Answered(NamedTuple):
    """A draft with the answers to it."""

    kind: str
    draft: Draft
    right: Answers
    believed: Mapping[str, Answers] = {}  # by the id of the belief


def make_puzzle(game: str, seed: int, *, house: HouseRules | None = None) -> Puzzle:
    """The puzzle that this seed always gives under these house rules."""
    if seed < 0:
        raise ValueError(f"a puzzle's seed is 0 or more, not {seed}")
    return puzzle_at(house_of(game, house), seed)


@lru_cache(maxsize=32)
def puzzle_at(house: House, seed: int) -> Puzzle:
    game = house.ruleset.key
    rng = Random(f"{game}/{seed:x}")
    (kind, draft, right, believed), stated = _first_fair(house, seed, rng)
    choices = _choices(draft, right, believed, rng)
    parts = _parts(draft, right, believed, choices)
    rules = tuple(dict.fromkeys(rule for part in parts for rule in part.rules))
    return Puzzle(
        game=game,
        seed=seed,
        topic=syllabus_of(game).topic_of(rules[0]),
        rules=rules,
        position=NamedPosition(pictured_table(house, len(draft.scene.names)), draft.scene.position),
        story=" ".join([draft.story, *stated]).strip(),
        question=" ".join(question.text for question in draft.questions),
        choices=tuple(capital("; ".join(answers)) for answers in choices),
        right=frozenset({choices.index(right)}),
        reminder=_reminder(draft),
        house=house,
        kind=kind,
        parts=parts,
    )


def _first_fair(house: House, seed: int, rng: Random) -> tuple[Answered, list[str]]:
    """Return a draft, and the facts that its story must add."""
    for found in islice(_candidates(house, seed, rng), _MOST_CANDIDATES):
        with suppress(StagingError):
            return found, facts_to_state(found.draft, found.right)
    draft = opening_draft(rng, house)
    return Answered(_OWN, draft, draft.answers(draft.scene.table)), []


def _candidates(house: House, seed: int, rng: Random) -> Iterator[Answered]:
    """Yield the puzzle that a seed names, then others in case the house rules prevent it."""
    kinds = syllabus_of(house.ruleset.key).kinds
    variant, first = divmod(seed, len(kinds))
    on_own_rules = variant % OWN_RULES_EVERY == 0
    if on_own_rules:
        yield from islice(_about_own_rules(house, rng), 2)
    for kind in kinds[first:] + kinds[:first]:
        if can_be_set(kind, house):
            yield from islice(_of_kind(kind, house, rng), 1)
    if not on_own_rules:
        yield from islice(_about_own_rules(house, rng), 2)


@lru_cache(maxsize=256)
def can_be_set(kind: PuzzleKind, house: House) -> bool:
    """Whether the house rules leave room for this kind of puzzle, as far as a few tries show."""
    return kind.suits(house) and (not house.own_rules or any(_of_kind(kind, house, Random(0))))


def _of_kind(kind: PuzzleKind, house: House, rng: Random) -> Iterator[Answered]:
    beliefs = syllabus_of(house.ruleset.key).mistakes(house)
    suspects = [belief for belief in beliefs if belief.rule in kind.rules]
    # Only the first try takes the more telling of two drafts, since that may be the unfair one.
    rivals = 1 if rng.random() < _TAKEN_AS_IT_COMES else 2
    for number in range(_MOST_TRIES_UNDER_OWN_RULES if house.own_rules else _MOST_TRIES):
        with suppress(StagingError):
            drafts = [kind.draft(rng, house) for _ in range(1 if number else rivals)]
            answers = {draft: undisputed_answers(draft) for draft in drafts}
            draft = max(drafts, key=lambda one: _told_apart(one, answers[one], suspects))
            right = answers[draft]
            believed = _believed(draft, right, beliefs)
            if len({right, *believed.values()}) <= MOST_CHOICES:
                yield Answered(kind.name, draft, right, believed)


def _about_own_rules(house: House, rng: Random) -> Iterator[Answered]:
    kinds = syllabus_of(house.ruleset.key).kinds
    for draft in own_drafts(rng, house, kinds) if house.own_rules else ():
        with suppress(StagingError):
            yield Answered(_OWN, draft, undisputed_answers(draft))


def _believed(draft: Draft, right: Answers, beliefs: Iterable[Belief]) -> dict[str, Answers]:
    """Each believer's answers. No belief shows in a question that an own rule decides."""
    scene, found = draft.scene, {}
    decided = [_meets_an_own_rule(draft, question.proof) for question in draft.questions]
    for belief in beliefs:
        table = _believers_table(scene.house, len(scene.names), belief)
        found[belief.id] = tuple(
            right[n] if decided[n] else question.answer(table, scene.position)
            for n, question in enumerate(draft.questions)
        )
    return found


@lru_cache(maxsize=512)
def _believers_table(house: House, size: int, belief: Belief) -> Table:
    """A belief is about the book, so it is asked only questions that no own rule decides."""
    players = learners_table(house, size).players
    return Table(house.ruleset, players, dict(house.changes), overrides=belief.overrides)


def _meets_an_own_rule(draft: Draft, script: Script) -> bool:
    steps = steps_of(draft.scene.table, draft.scene.position, script)
    return any(not rule.effects for step in steps for rule in own_rules_in(step.events))


def _told_apart(draft: Draft, right: Answers, beliefs: Iterable[Belief]) -> int:
    return len({right, *_believed(draft, right, beliefs).values()})


def _parts(
    draft: Draft, right: Answers, believed: Mapping[str, Answers], choices: Sequence[Answers]
) -> tuple[PuzzlePart, ...]:
    house, size = draft.scene.house, len(draft.scene.names)
    parts = []
    for n, question in enumerate(draft.questions):
        wrong = {belief: theirs[n] for belief, theirs in believed.items() if theirs[n] != right[n]}
        if wrong and house.changes:
            # Someone who has only forgotten the house rule must not be taken for a believer.
            book = question.answer(learners_table(House(house.ruleset), size), draft.scene.position)
            wrong = {belief: theirs for belief, theirs in wrong.items() if theirs != book}
        parts.append(PuzzlePart(question, right[n], tuple(choice[n] for choice in choices), wrong))
    return tuple(parts)


def _reminder(draft: Draft) -> str:
    table, key = draft.scene.table, draft.recall
    return table.ruleset.rulebook.options[key].sentence(getattr(table.options, key)) if key else ""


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
