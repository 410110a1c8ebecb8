"""The moments that mattered in a Game of Phones: a chance given up, or the game given away.

Whose response is best is a matter of taste, so no judgement is called wrong.
"""

from collections.abc import Iterator
from typing import Any

from tutor.analysis.moves import every_move
from tutor.engine.explain import own_rules_in
from tutor.engine.fields import Move
from tutor.engine.words import counted, isolated, listed
from tutor.learn.puzzles.draft import Draft, PuzzleQuestion, naming
from tutor.learn.puzzles.scene import Scene
from tutor.learn.review import Reviewer
from tutor.learn.review.moment import Moment, scene_at
from tutor.play.match import Match
from ..rules import moves as m
from ..rules.position import Position
from ..rules.rounds import upgrades_due

_COST_OF_THE_GAME = 100
_MOST_TRIED = 12  # chances given up; each takes a search, and only two can be shown


def moments(game: Match, learner: int | None) -> Iterator[Moment]:
    given_up: list[tuple[int, Move]] = []
    seats = game.seat_through_the_log(learner) if learner is not None else None
    for after, verdict in enumerate(game.log):
        step, move = verdict.step, verdict.step.move
        if seats and move.by != seats[after]:
            continue
        if isinstance(move, m.Pick) and step.after.winners == (move.target,):
            yield from _last_pick(scene_at(game, after), after, move)
        own_phone = isinstance(move, m.Unfollow) and move.target == move.by
        if (own_phone or isinstance(move, m.SitOut)) and not own_rules_in(step.events):
            given_up.append((after, move))
    given_up.sort(key=lambda one: game.log[one[0]].step.before.upgrades)
    for after, move in given_up[-_MOST_TRIED:]:
        yield from _chance_given_up(scene_at(game, after), after, move)


def _could_win(scene: Scene, p: Position, seat: int) -> bool:
    """Whether the round's card can go to this player, if everyone else gives way."""
    start = p

    def giving_way(move: Any) -> tuple[bool, bool]:
        wins = isinstance(move, m.Pick | m.Award) and move.target == seat
        return not wins, isinstance(move, m.Respond) or getattr(move, "target", None) == seat

    while p.round == start.round and p.phase in ("respond", "decide"):
        kinds = (m.Respond, m.SitOut, m.Reveal, m.Pick, m.Unfollow, m.Award)
        moves = [move for move in every_move(scene.table, p) if isinstance(move, kinds)]
        moves = [move for move in moves if getattr(move, "round", None) is None]
        if not moves or not (step := scene.attempt(min(moves, key=giving_way), p)).legal:
            return False
        p = step.after
    return p.cards[seat] > start.cards[seat]


def _chance_given_up(scene: Scene, after: int, move: Move) -> Iterator[Moment]:
    p, seat, name = scene.position, move.by, isolated(scene.names[move.by])
    sat_out = isinstance(move, m.SitOut)
    others = (m.Unfollow(by=seat, target=rival) for rival in p.face_up if rival != seat)
    steps = map(scene.trial, [m.Respond(by=seat)] if sat_out else others)
    step = next((step for step in steps if step.legal and not own_rules_in(step.events)), None)
    if step is None or not _could_win(scene, step.after, seat):
        return
    upgrades = upgrades_due(scene.table, p)
    prize = f"the card and {counted(upgrades, 'Upgrade')}" if upgrades else "the card"
    if sat_out:
        title, did, rule = "A round sat out", "sat out", f"phones.{p.challenge}.respond"
        story, ask = f"{name} has yet to respond.", f"If {name} sits out, what can they still win?"
        options = ["Nothing this round", "The card, if it is held or tied", "An Upgrade"]
        proof: Move = move
    else:
        title, did = "A phone put down by its owner", "unfollowed their own phone"
        rule = "phones.unfollow.order"
        story, ask = f"It is {name}'s turn.", f"Can {name} stay in the running?"
        options = ["Yes, by unfollowing someone else", "Yes, by passing", "No"]
        proof = step.move
    question = PuzzleQuestion(rule, ask, lambda _: options[0], options, [proof])
    yield Moment(
        kind="a chance given up",
        after=after,
        player=scene.names[seat],
        cost=(1 + upgrades) / (len(p.face_up) or len(scene.names)),
        title=title,
        text=f"{name} {did}, and so gave up the chance to win {prize}.",
        draft=Draft(scene, story, question),
    )


def _last_pick(scene: Scene, after: int, pick: m.Pick) -> Iterator[Moment]:
    """The pick ended the game in a rival's favour, where another would have let it go on."""
    steps = {seat: scene.trial(m.Pick(by=pick.by, target=seat)) for seat in scene.position.face_up}
    others = [seat for seat, step in steps.items() if step.legal and not step.after.winners][:2]
    if not others or pick.target == pick.by:
        return
    name, winner = isolated(scene.names[pick.by]), scene.names[pick.target]
    options = [naming(seat, f"Pick {scene.names[seat]}") for seat in (pick.target, *others)]
    instead = listed([scene.names[seat] for seat in others], "or")
    question = PuzzleQuestion(
        ("phones.goal", "phones.upgrade.carry"),
        "Which pick would end the game?",
        lambda _: options[0],
        options,
        [pick],
    )
    yield Moment(
        kind="last pick",
        after=after,
        player=scene.names[pick.by],
        cost=_COST_OF_THE_GAME,
        title="The pick that ended the game",
        text=f"{name}'s pick gave {isolated(winner)} the game. "
        f"Picking {instead} would have kept it going.",
        draft=Draft(scene, f"{name} picks the winner of this round.", question),
    )


REVIEWER = Reviewer("cards", moments)
