"""From a seed to a puzzle: draft a few positions, and keep the one that tells most apart."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice, product
from random import Random
from typing import NamedTuple

from tutor.engine.table import Table
from tutor.engine.words import capital
from tutor.files.house_rules import HouseRules
from tutor.learn.puzzles.by_game import house_of, syllabus_of
from tutor.learn.puzzles.draft import Answers, Draft, PuzzleKind
from tutor.learn.puzzles.fairness import facts_to_state, fair_answers, undisputed_answers
from tutor.learn.puzzles.puzzle import Puzzle, PuzzlePart
from tutor.learn.puzzles.scene import Scene, learners_table
from tutor.learn.puzzles.syllabus import Belief
from tutor.learn.puzzles.unscripted import opening_draft, own_drafts
from tutor.learn.reasons import at_your_table, house_sentences, superseded_by_own_rules
from tutor.play.position import seat_view
from tutor.situation.situation import TooLongError
from tutor.situation.unknown import ImpossibleError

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
def puzzle_at(house: HouseRules, seed: int) -> Puzzle:
    game = house.game
    rng = Random(f"{game}/{seed:x}")
    (kind, draft, right, believed), stated = _first_fair(house, seed, rng)
    choices = _choices(draft, right, believed, rng)
    parts = _parts(draft, right, believed, choices)
    rules = tuple(dict.fromkeys(rule for part in parts for rule in part.rules))
    pictured = _pictured_table(house, draft.scene.names)
    return Puzzle(
        game=game,
        seed=seed,
        topic=syllabus_of(game).topic_of(rules[0]),
        rules=rules,
        position=seat_view(pictured, draft.scene.position, draft.seat),
        story=" ".join([draft.story, *stated]).strip(),
        question=" ".join(question.text for question in draft.questions),
        choices=tuple(capital("; ".join(answers)) for answers in choices),
        right=frozenset({choices.index(right)}),
        reminder=_reminder(draft),
        house=house,
        table=draft.scene.table,
        whole=draft.scene.position,
        seat=draft.seat,
        kind=kind,
        parts=parts,
    )


def _first_fair(house: HouseRules, seed: int, rng: Random) -> tuple[Answered, list[str]]:
    """Return a draft, and the facts that its story must add."""
    with suppress(TooLongError):
        for found in islice(_candidates(Scene(house), seed, rng), _MOST_CANDIDATES):
            with suppress(ImpossibleError):
                return found, facts_to_state(found.draft, found.right)
    draft = opening_draft(rng, Scene(house))
    return Answered(_OWN, draft, draft.answers(draft.scene)), []


def _candidates(scene: Scene, seed: int, rng: Random) -> Iterator[Answered]:
    """Yield the puzzle that a seed names, then others in case the house rules prevent it."""
    kinds = syllabus_of(scene.house.game).kinds
    variant, first = divmod(seed, len(kinds))
    on_own_rules = variant % OWN_RULES_EVERY == 0
    if on_own_rules:
        yield from islice(_about_own_rules(scene, rng), 2)
    for kind in kinds[first:] + kinds[:first]:
        if kind.suits(scene.house):
            yield from islice(_of_kind(kind, scene, rng), 1)
    if not on_own_rules:
        yield from islice(_about_own_rules(scene, rng), 2)


@lru_cache(maxsize=256)
def can_be_set(kind: PuzzleKind, house: HouseRules) -> bool:
    """Whether the house rules leave room for this kind of puzzle, as far as a few tries show."""
    if not kind.suits(house):
        return False
    try:
        return not house.rules or any(_of_kind(kind, Scene(house, share=0.2), Random(0)))
    except TooLongError:
        return True  # trying other kinds would take as long again


def _of_kind(kind: PuzzleKind, scene: Scene, rng: Random) -> Iterator[Answered]:
    beliefs = syllabus_of(scene.house.game).mistakes(scene.house)
    suspects = [belief for belief in beliefs if belief.rule in kind.rules]
    # Only the first try takes the more telling of two drafts, since that may be the unfair one.
    rivals = 1 if rng.random() < _TAKEN_AS_IT_COMES else 2
    for number in range(_MOST_TRIES_UNDER_OWN_RULES if scene.house.rules else _MOST_TRIES):
        with suppress(ImpossibleError):
            drafts = [kind.draft(rng, scene) for _ in range(1 if number else rivals)]
            answers = {draft: undisputed_answers(draft) for draft in drafts}
            draft = max(drafts, key=lambda one: _told_apart(one, answers[one], suspects))
            right = answers[draft]
            believed = _believed(draft, right, beliefs)
            if len({right, *believed.values()}) <= MOST_CHOICES:
                yield Answered(kind.name, draft, right, believed)


def _about_own_rules(scene: Scene, rng: Random) -> Iterator[Answered]:
    kinds = syllabus_of(scene.house.game).kinds
    for draft in own_drafts(rng, scene, kinds) if scene.house.rules else ():
        with suppress(ImpossibleError):
            yield Answered(_OWN, draft, undisputed_answers(draft))


def _believed(draft: Draft, right: Answers, beliefs: Iterable[Belief]) -> dict[str, Answers]:
    """Each believer's answers, under all the table's rules."""
    scene, found = draft.scene, {}
    for belief in beliefs:
        table = _believers_table(scene.house, scene.names, belief)
        found[belief.id] = fair_answers(draft, scene.at(table)) or right
    return found


@lru_cache(maxsize=256)
def _believers_table(house: HouseRules, players: tuple[str, ...], belief: Belief) -> Table:
    return house.table(players, overrides=belief.overrides)


@lru_cache(maxsize=32)
def _pictured_table(house: HouseRules, players: tuple[str, ...]) -> Table:
    """A table whose picture gives no answer away."""
    return house.table(players, overrides={"picture_hint": lambda *_: None})


def _told_apart(draft: Draft, right: Answers, beliefs: Iterable[Belief]) -> int:
    return len({right, *_believed(draft, right, beliefs).values()})


def _parts(
    draft: Draft, right: Answers, believed: Mapping[str, Answers], choices: Sequence[Answers]
) -> tuple[PuzzlePart, ...]:
    house, size = draft.scene.house, len(draft.scene.names)
    book = HouseRules(house.game)
    by_the_book = Scene(book).at(learners_table(book, size), draft.scene.position)
    parts = []
    for n, question in enumerate(draft.questions):
        wrong = {belief: theirs[n] for belief, theirs in believed.items() if theirs[n] != right[n]}
        if wrong and house.options:
            # Someone who has only forgotten the house rule must not be taken for a believer.
            usual = question.answer(by_the_book)
            wrong = {belief: theirs for belief, theirs in wrong.items() if theirs != usual}
        parts.append(PuzzlePart(question, right[n], tuple(choice[n] for choice in choices), wrong))
    return tuple(parts)


def _reminder(draft: Draft) -> str:
    table, key = draft.scene.table, draft.recall
    if not key:
        return ""
    option = table.ruleset.rulebook.options[key]
    if option.rule in superseded_by_own_rules(table):
        return at_your_table(house_sentences(table, [option.rule]))
    return option.sentence(getattr(table.options, key))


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
