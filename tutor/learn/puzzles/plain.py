"""Puzzles for a game that has none of its own, set in positions that random play reaches."""

from dataclasses import replace as replace_house
from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import asdict, replace

from tutor.analysis.chance import ways
from tutor.analysis.moves import every_move, random_play
from tutor.engine.explain import Explanation
from tutor.engine.fields import Move
from tutor.engine.ruleset import Ruleset
from tutor.engine.table import Step, Table
from tutor.engine.words import label_of, listed
from tutor.learn.puzzles.question import Draft, Question, may
from tutor.learn.puzzles.scene import Scene, run
from tutor.learn.puzzles.syllabus import Kind, Syllabus
from tutor.learn.puzzles.tables import House, named_table
from tutor.play.offer import deed_in_words

_LONGEST_GAME, _MOST_PLAYERS, _AT_THE_END = 400, 4, 0.2
_WINNER = "who would have won"


def plain_syllabus(ruleset: Ruleset) -> Syllabus:
    rules = tuple(ruleset.rulebook.rules)
    kinds = tuple(Kind(d.__name__, rules, d, lambda _: False) for d in (legality, result))
    topics = {"The rules": " ".join(rule.partition(".")[2] for rule in rules)}
    return Syllabus(ruleset, (), kinds, kinds * 2, topics)


def legality(rng: Random, house: House) -> Draft:
    """A legal move or, as often, one that was legal earlier or for another player."""
    scene, table, story, steps = _somewhere(rng, house)
    now = every_move(table, scene.position)
    earlier = (
        m for step in rng.sample(steps, min(len(steps), 9)) for m in every_move(table, step.before)
    )
    by_others = [replace(move, by=seat) for move in now for seat in table.seats]
    # By the rule that decides, so that the commonest refusal does not crowd the others out.
    by_rule: dict[str, list[Move]] = {}
    for move in dict.fromkeys([*earlier, *by_others]):
        if move not in now and not (judged := _judged(table, scene.position, move)).step.legal:
            by_rule.setdefault(judged.rules[0], []).append(move)
    refused = rng.choice(list(by_rule.values())) if by_rule and rng.random() < 0.5 else None
    move = rng.choice(refused or now)
    rule = _judged(table, scene.position, move).rules[0]
    deed = deed_in_words(table, scene.position, move)
    return Draft(scene, story, may(scene, rule, move, deed, deed))


def result(rng: Random, house: House) -> Draft:
    """A number, a player, the winner or the phase, after a move whose chance is told."""
    scene, table, story, _ = _somewhere(rng, house)
    move = rng.choice(every_move(table, scene.position))
    step, _ = rng.choice(ways(table, scene.position, move))
    before, after = _readings(table, step.before), _readings(table, step.after)
    changed = [what for what in after if before.get(what, after[what]) != after[what]]
    # The picture would not show all that the answer depends on.
    shown = {"house_memory", *table.ruleset.view.__struct_fields__}
    hidden = set(scene.position.__struct_fields__) - shown
    if hidden or not changed:
        return legality(rng, house)
    what = _WINNER if _WINNER in changed else rng.choice(changed)
    later = (one.after for one in islice(random_play(table, step.before, rng), 40))
    options = [
        before[what],
        *(_readings(table, position).get(what, before[what]) for position in later),
    ]
    deed = deed_in_words(table, step.before, step.move)
    question = Question(
        _judged(table, step.before, step.move).rules[-1 if what == _WINNER else 0],
        f"If {scene.names[step.move.by]} were to {deed}, {what}?",
        lambda t: _readings(table, run(t, scene.position, [step.move]).after).get(what, ""),
        [*options, *table.players] if what == _WINNER else options,
        [step.move],
    )
    return Draft(scene, story, question)


def _somewhere(rng: Random, house: House) -> tuple[Scene, Table, str, list[Step]]:
    """A position from a random game, the move that led to it in words, and the whole game."""
    ruleset = house.ruleset
    scene = Scene(house, ruleset.nearest_size(rng.randint(2, _MOST_PLAYERS)), None, rng)
    table = named_table(replace_house(house, own_rules=()), scene.names)
    steps = list(islice(random_play(table, scene.position, rng), _LONGEST_GAME))
    at = len(steps) - 1 if rng.random() < _AT_THE_END else rng.randrange(len(steps))
    scene.position = steps[at].before
    last = steps[at - 1]
    story = _judged(table, last.before, last.move).summary if at else "The game has just begun."
    return scene, table, story, steps


def _judged(table: Table, position: Any, move: Move) -> Explanation:
    return Explanation(table, position, move, lambda: Random(0))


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
