"""Puzzles for a game that has none of its own, set in positions that random play reaches."""

from collections.abc import Callable, Sequence
from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import asdict, replace

from tutor.analysis.chance import ways
from tutor.analysis.moves import any_move, random_play
from tutor.engine.explain import Explanation
from tutor.engine.fields import THE_TABLE, Move
from tutor.engine.ruleset import Ruleset
from tutor.engine.table import Step, Table
from tutor.engine.words import label_of, listed
from tutor.learn.puzzles.question import Draft, PuzzleQuestion, allowed, may
from tutor.learn.puzzles.scene import Scene, StagingError, run
from tutor.learn.puzzles.syllabus import PuzzleKind, Syllabus
from tutor.learn.puzzles.tables import House
from tutor.play.offer import deed_in_words

_LONGEST_GAME, _MOST_PLAYERS, _AT_THE_END = 400, 4, 0.2
_WINNER = "who would have won"

Readings = Callable[[Table, Any], dict[str, str]]  # what a position answers to each question


def plain_syllabus(ruleset: Ruleset) -> Syllabus:
    rules = tuple(ruleset.rulebook.rules)
    kinds = tuple(PuzzleKind(draft.__name__, rules, draft) for draft in (legality, result))
    topics = {"The rules": tuple(rule.partition(".")[2] for rule in rules)}
    return Syllabus(ruleset, (), kinds, kinds * 2, topics)


def legality(rng: Random, house: House) -> Draft:
    """Ask about a legal move or, as often, one that was legal earlier or for another player."""
    scene, story, steps = _somewhere(rng, house)
    table, position = scene.table, scene.position
    move = any_move(table, rng, position)
    earlier = [step.move for step in rng.sample(steps, min(len(steps), 30))]
    by_others = [replace(move, by=seat) for seat in table.seats if move.by != THE_TABLE]
    # They are grouped by rule, so that the commonest refusal does not crowd the others out.
    refused: dict[str, list[Move]] = {}
    for other in dict.fromkeys([*earlier, *by_others]):
        if not (step := run(table, position, [other])).legal:
            refused.setdefault(step.events[0].rules[0], []).append(other)
    if refused and rng.random() < 0.5:
        move = rng.choice(rng.choice(list(refused.values())))
    deed = deed_in_words(table, position, move)
    return Draft(scene, story, may(scene, judged(table, position, move).rules[0], move, deed, deed))


def result(rng: Random, house: House) -> Draft:
    """Ask for a number, a player, the winner or the phase, after a move whose chance is told."""
    scene, story, _ = _somewhere(rng, house)
    table, position = scene.table, scene.position
    step, _ = rng.choice(ways(table, position, any_move(table, rng, position)))
    changes = changes_between(table, position, step.after, _readings)
    shown = {"house_memory", *table.ruleset.view.__struct_fields__}
    if not changes or not shown.issuperset(position.__struct_fields__):
        return legality(rng, house)  # the picture would not show all that the answer depends on
    asked = _WINNER if _WINNER in changes else rng.choice(list(changes))
    rule = judged(table, position, step.move).rules[-1 if asked == _WINNER else 0]
    question = result_question(scene, rule, step.move, asked, changes[asked], _readings)
    return Draft(scene, story, question)


def may_question(scene: Scene, rule: str, move: Move) -> PuzzleQuestion:
    text = f"May {_mover(scene, move)} {deed_in_words(scene.table, scene.position, move)}?"
    return allowed(rule, text, [move], "Yes", "No")


def result_question(
    scene: Scene, rule: str, move: Move, asked: str, options: Sequence[str], read: Readings
) -> PuzzleQuestion:
    def answer(table: Table, position: object) -> str:
        step = run(table, position, [move])
        return read(table, step.after).get(asked, "") if step.legal else ""

    text = f"{supposing(scene, move)}, {asked}?"
    return PuzzleQuestion(rule, text, answer, options, [move], spelled_out=1)


def supposing(scene: Scene, move: Move) -> str:
    return f"If {_mover(scene, move)} were to {deed_in_words(scene.table, scene.position, move)}"


def changes_between(table: Table, one: Any, other: Any, read: Readings) -> dict[str, list[str]]:
    """The questions that two positions answer differently, each with wrong answers to offer."""
    first, changes = read(table, one), {}
    for asked, answer in read(table, other).items():
        if first.get(asked, answer) == answer:
            continue
        if answer.isdecimal():
            near = [str(int(answer) + n) for n in (1, -1, 2, 3) if int(answer) + n >= 0]
        else:
            near = list(table.players) if asked.startswith("who") else []
        changes[asked] = [first[asked], *near]
    return changes


def story_after(table: Table, last: Step | None) -> str:
    return judged(table, last.before, last.move).summary if last else "The game has just begun."


def judged(table: Table, position: Any, move: Move) -> Explanation:
    return Explanation(table, position, move, lambda: Random(0))


def _mover(scene: Scene, move: Move) -> str:
    return "the table" if move.by == THE_TABLE else scene.names[move.by]


def _somewhere(rng: Random, house: House) -> tuple[Scene, str, list[Step]]:
    """Return a scene from a random game, the move that led to it in words, and the whole game."""
    scene = Scene(house, house.ruleset.nearest_size(rng.randint(2, _MOST_PLAYERS)), None, rng)
    steps = list(islice(random_play(scene.table, scene.position, rng), _LONGEST_GAME))
    if not steps:
        raise StagingError
    at = len(steps) - 1 if rng.random() < _AT_THE_END else rng.randrange(len(steps))
    scene.position = steps[at].before
    return scene, story_after(scene.table, steps[at - 1] if at else None), steps


def _readings(table: Table, position: Any) -> dict[str, str]:
    """Each thing in the picture that takes a word or a number to say, by the question for it."""
    ruleset, names = table.ruleset, table.players
    winners = (
        listed([names[seat] for seat in ruleset.winners(position)]) or "Nobody, and it is over"
    )
    found = {
        _WINNER: winners if ruleset.is_over(position) else "Nobody yet",
        "which phase would follow": ruleset.phases[position.phase],
    }
    for key, value in asdict(ruleset.look(table, position)).items():
        for seat, own in value.items() if isinstance(value, dict) else [(None, value)]:
            field = label_of(key).lower()
            what = f"“{field}”" if seat is None else f"{names[seat]}'s {field}"
            if key in ruleset.people and seat is None and not isinstance(own, tuple | frozenset):
                found[f"who would have the {field}"] = "Nobody" if own is None else names[own]
            elif key not in ("round", *ruleset.people) and (own is None or type(own) is int):
                found[f"what would {what} be"] = "Nothing" if own is None else str(own)
    return found
