"""Puzzles for a game that has none of its own, set in positions that random play reaches."""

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
from tutor.engine.words import label_of
from tutor.learn.puzzles.question import Draft, Question, may
from tutor.learn.puzzles.scene import Scene, run
from tutor.learn.puzzles.syllabus import Kind, Syllabus
from tutor.learn.puzzles.tables import House, named_table
from tutor.play.offer import deed_in_words

_LONGEST_GAME, _MOST_PLAYERS = 400, 4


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
    """A number, a player or the phase, after a move whose chance is told."""
    scene, table, story, _ = _somewhere(rng, house)
    move = rng.choice(every_move(table, scene.position))
    fallen = [step for step, _ in ways(table, scene.position, move)]
    step = rng.choice(fallen)
    before, after = _readings(table, step.before), _readings(table, step.after)
    changed = [what for what in after if after[what] != before.get(what)]
    if not changed:
        return legality(rng, house)
    what = rng.choice(changed)
    others = [step.after for step in (*fallen, *islice(random_play(table, step.after, rng), 30))]
    options = [before.get(what), *(_readings(table, other).get(what) for other in others)]
    deed = deed_in_words(table, step.before, step.move)
    question = Question(
        _judged(table, step.before, step.move).rules[0],
        f"If {scene.names[move.by]} were to {deed}, what would the table show for {what}?",
        lambda t: _readings(table, run(t, scene.position, [step.move]).after).get(what, "Nothing"),
        list(filter(None, options)),
        [step.move],
    )
    return Draft(scene, story, question)


def _somewhere(rng: Random, house: House) -> tuple[Scene, Table, str, list[Step]]:
    """A position from a random game, the move that led to it in words, and the whole game."""
    ruleset = house.ruleset
    scene = Scene(house, ruleset.nearest_size(rng.randint(2, _MOST_PLAYERS)), None, rng)
    table = named_table(house, scene.names)
    steps = list(islice(random_play(table, scene.position, rng), _LONGEST_GAME))
    at = rng.randrange(len(steps))
    scene.position = steps[at].before
    last = steps[at - 1]
    story = _judged(table, last.before, last.move).summary if at else "The game has just begun."
    return scene, table, story, steps


def _judged(table: Table, position: Any, move: Move) -> Explanation:
    return Explanation(table, position, move, lambda: Random(0))


def _readings(table: Table, position: Any) -> dict[str, str]:
    """What the picture shows that takes a word or a number to say."""
    ruleset, found = table.ruleset, {}
    for key, value in asdict(ruleset.look(table, position)).items():
        each = value.items() if isinstance(value, dict) else [(None, value)]
        for seat, own in each:
            what = f"“{label_of(key)}”" + (
                "" if seat is None else f" in {table.players[seat]}'s seat"
            )
            if key == "phase":
                found["the phase"] = ruleset.phases[own]
            elif type(own) is int and key != "round":
                found[what] = table.players[own] if key in ruleset.people else str(own)
    return found
