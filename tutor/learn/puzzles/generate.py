"""From a seed to a puzzle: draft a few positions, and keep the one that tells most apart."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from random import Random

from tutor.learn.puzzles.belief import Belief
from tutor.learn.puzzles.games import SYLLABUSES
from tutor.learn.puzzles.puzzle import Part, Puzzle
from tutor.learn.puzzles.question import Draft
from tutor.learn.puzzles.tables import believer_table, pictured_table, reading_tables
from tutor.play.position import Position

Answers = tuple[str, ...]

USUAL_CHOICES, MOST_CHOICES = 4, 5
_DRAFTS = 2
# Traps alone would teach that the tempting answer is always wrong.
_TAKEN_AS_IT_COMES = 0.4
_MOST_TRIES = 50


@lru_cache(maxsize=32)
def make_puzzle(game: str, seed: int) -> Puzzle:
    """The puzzle that this seed always gives."""
    if seed < 0:
        raise ValueError(f"a puzzle's seed is 0 or more, not {seed}")
    syllabus = SYLLABUSES[game]
    kind = syllabus.kinds[seed % len(syllabus.kinds)]
    rng, suspects = Random(f"{game}/{seed:x}"), syllabus.beliefs_in(kind)
    count = 1 if rng.random() < _TAKEN_AS_IT_COMES else _DRAFTS
    for _ in range(_MOST_TRIES):
        drafts = [kind.draft(rng) for _ in range(count)]
        draft = max(drafts, key=lambda draft: _told_apart(draft, suspects))
        right = draft.answers(draft.scene.table)
        believed = _believed(draft, syllabus.beliefs)
        if len({right, *believed.values()}) <= MOST_CHOICES and _beyond_dispute(draft, right):
            break
    else:
        raise RuntimeError(f"no fair position for a {kind.name} puzzle")

    choices = _choices(draft, right, believed, rng)
    parts = tuple(
        Part(
            question,
            right[n],
            tuple(choice[n] for choice in choices),
            {belief: theirs[n] for belief, theirs in believed.items() if theirs[n] != right[n]},
        )
        for n, question in enumerate(draft.questions)
    )
    rules = tuple(dict.fromkeys(rule for part in parts for rule in part.rules))
    return Puzzle(
        game=game,
        seed=seed,
        topic=syllabus.topic_of(rules[0]),
        rules=rules,
        position=Position(
            pictured_table(syllabus.ruleset, draft.scene.names), draft.scene.position
        ),
        story=draft.story,
        question=" ".join(question.text for question in draft.questions),
        choices=tuple(map(_worded, choices)),
        right=frozenset({choices.index(right)}),
        _kind=kind.name,
        _parts=parts,
    )


def _believed(draft: Draft, beliefs: Iterable[Belief]) -> dict[str, Answers]:
    ruleset, size = draft.scene.table.ruleset, len(draft.scene.names)
    return {belief.id: draft.answers(believer_table(ruleset, size, belief)) for belief in beliefs}


def _told_apart(draft: Draft, beliefs: Iterable[Belief]) -> int:
    return len({draft.answers(draft.scene.table), *_believed(draft, beliefs).values()})


def _beyond_dispute(draft: Draft, right: Answers) -> bool:
    readings = reading_tables(draft.scene.table.ruleset, len(draft.scene.names))
    return all(draft.answers(table) == right for table in readings)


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


def _worded(answers: Answers) -> str:
    text = "; ".join(answers)
    return text[0].upper() + text[1:]
