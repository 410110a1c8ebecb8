"""The moments that any game has: moves that were refused, or let stand against the rules."""

import dataclasses
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from tutor.analysis.moves import any_move
from tutor.engine.fields import THE_TABLE, Move
from tutor.engine.overruling import Overrule
from tutor.engine.words import isolated
from tutor.learn.puzzles.draft import Draft, PuzzleQuestion, allowed, first_allowed
from tutor.learn.puzzles.scene import Scene
from tutor.learn.puzzles.sealing import rests_on_the_unseen
from tutor.learn.review.moment import Moment, scene_at
from tutor.play.match import Match
from tutor.play.offer import TABLE_NAME, deed_in_words
from tutor.play.verdict import Verdict

_REFUSED_COST, _OVERRULED_COST = 0.5, 1.5  # a move that stood has changed the game
_MOST = 2  # that a review can show


def refused_moves(game: Match, learner: int | None) -> Iterator[Moment]:
    """One for each rule that was broken: overruled moves first, and the latest first."""
    refused = [(False, after, verdict) for after, verdict in game.refusals()]
    for after, verdict in enumerate(game.log):
        if isinstance(overrule := verdict.step.move, Overrule):
            refused.append((True, after, game.rewound(after).judge_move(overrule.move)))
    if learner is not None:
        seats = game.seat_through_the_log(learner)
        refused = [
            (stood, after, v) for stood, after, v in refused if v.step.move.by == seats[after]
        ]
    rules: set[str] = set()
    for stood, after, verdict in sorted(refused, key=lambda one: one[:2], reverse=True):
        in_play = not game.ruleset.is_over(verdict.step.before)
        if in_play and not verdict.legal and len(rules) < _MOST and verdict.rules[0] not in rules:
            moment = _moment(scene_at(game, after), after, verdict, stood=stood)
            if not rests_on_the_unseen(moment.draft):
                rules.add(verdict.rules[0])
                yield moment


def _moment(scene: Scene, after: int, refusal: Verdict, *, stood: bool) -> Moment:
    move = refusal.step.move
    seat = None if move.by == THE_TABLE else move.by
    name, deed = _mover(scene, move), deed_in_words(scene.table, scene.position, move)
    tried = f"{name} tried to {deed}, against the rules."
    fate = " The table let the move stand." if stood else ""
    return Moment(
        kind="refused",
        after=after,
        player=None if seat is None else scene.names[seat],
        cost=_OVERRULED_COST if stood else _REFUSED_COST,
        title="An overruled move" if stood else "A refused move",
        text=f"{tried} {refusal.headline}{fate}",
        answer_note=tried,
        draft=Draft(scene, "", _question(scene, refusal), seat=seat),
    )


def _mover(scene: Scene, move: Move) -> str:
    return TABLE_NAME if move.by == THE_TABLE else isolated(scene.names[move.by])


def _question(scene: Scene, refusal: Verdict) -> PuzzleQuestion:
    """Ask for the one legal move, beside the refused one and one by the wrong player."""
    table, position, refused = scene.table, scene.position, refusal.step.move

    def may(move: Move) -> str:
        return f"{_mover(scene, move)} may {deed_in_words(table, position, move)}"

    for legal in _alternatives(scene, refused):
        is_open = legal.needs_player and not table.actions[type(legal)].secret
        seats = table.clockwise_from(legal.by + 1) if is_open else ()
        others = (replace(legal, by=seat) for seat in seats)
        wrong = next((move for move in others if not scene.trial(move).legal), refused)
        attempts = {may(move): [move] for move in (legal, wrong, refused)}
        if [legal] in attempts.values():  # its words may be those of a refused move
            question = first_allowed(scene, refusal.rules, "Which of these is true here?", attempts)
            # The right answer, too, is shown why the game's move was refused.
            return dataclasses.replace(question, proofs={may(legal): [refused]})
    text = f"{refusal.description}. Is that allowed here?"
    return allowed(refusal.rules, text, [refused], "Yes", "No")


def _alternatives(scene: Scene, refused: Move) -> Iterator[Move]:
    """Yields a legal move for each offer, those most like the refused move first.

    Asides are left out, and so is whatever another player may do with cards that are not shown.
    """
    table, dice = scene.table, Random(0)
    kind, mover = type(refused), refused.by
    offers = [o for o in table.offers(scene.position) if not o.action.aside]
    offers = [o for o in offers if o.by == mover or not o.action.secret]
    offers.sort(key=lambda o: (o.action.move is not kind, o.by != mover))
    for offer in offers:
        if scene.trial(move := any_move(table, dice, scene.position, [offer])).legal:
            yield move
