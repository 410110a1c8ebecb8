"""The human's openings as buttons. Each is named by what it does, since bots move meanwhile."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutor.engine.fields import Move
from tutor.engine.words import counted
from tutor.games.like import moves as like
from tutor.games.phones import moves as phones
from tutor.learn.practice import Practice
from tutor.learn.practice.session import HUMAN
from tutor.ui.practice.sheet import Sheet

_ONE_TAP: dict[type[Move], str] = {
    like.SetupLaunch: "Launch your starting Fans",
    like.Draw: "Draw",
    like.TakeFan: "Take a Fan",
    like.WhatsUp: "“What's up?”",
    like.Nothin: "“Nothin”",
    like.Countdown: "Countdown",
    phones.Draw: "Draw a card",
    phones.Respond: "Respond",
    phones.SitOut: "Sit out",
    phones.Hold: "Hold it for later",
}
_BY_COUNT: dict[type[Move], tuple[str, str, str]] = {
    like.Launch: ("Launch", "fans", "Fan"),
    like.Buy: ("Buy", "count", "Friend"),
}
_BY_PLAYER = {phones.Pick: "Pick", phones.Unfollow: "Unfollow"}
_DONE = {"discussion": "Do nothing", "last_call": "I'm done", "new_friends": "Buy nothing"}
_MOST_BUTTONS = 3


@dataclass(frozen=True)
class Decision:
    name: str
    label: str
    then: Move | Sheet | None  # None lets the game go on


def decisions(practice: Practice) -> Iterator[Decision]:
    view, names = practice.view, practice.table.players
    if view.may(like.Challenge):
        yield Decision("challenge", "Challenge…", Sheet(like.Challenge))
    for kind, (verb, field, noun) in _BY_COUNT.items():
        for opening in view.may(kind):
            counts: Sequence[int] = opening.ranges[field]
            if len(counts) > _MOST_BUTTONS:
                yield Decision(verb, f"{verb} {noun}s…", Sheet(kind))
                continue
            for count in counts:
                move = opening.move(**{field: count})
                yield Decision(f"{verb}-{count}", f"{verb} {counted(count, noun)}", move)
    if view.may(like.Ally):
        yield Decision("recruit", "Recruit an Ally…", Sheet(like.Ally))
    if view.invitations:
        yield Decision("volunteer", "Offer to be an Ally…", Sheet(like.Ally, volunteer=True))
    for opening in view.openings:
        if opening.kind in _ONE_TAP:
            idle = opening.kind is like.Draw and opening.ranges.get("count", (1,))[0] == 0
            label = "Draw nothing" if idle else _ONE_TAP[opening.kind]
            yield Decision(opening.kind.word(), label, opening.move())
        elif verb_for := _BY_PLAYER.get(opening.kind):
            target = opening.about["target"]
            few = len(view.may(opening.kind)) <= _MOST_BUTTONS
            label = f"{verb_for} {names[target]}" if few else names[target]
            yield Decision(f"{verb_for}-{target}", label, opening.move())
    if practice.held_back and practice.waiting:
        yield Decision(f"done-{view.public.state}", _going_on(practice), None)


def _going_on(practice: Practice) -> str:
    held, phase = practice.held_back, practice.view.public.phase
    if isinstance(held, phones.Award):
        return "Settle it now"
    if isinstance(held, like.NextPhase) and held.by == HUMAN and phase == "discussion":
        return "No Challenge"
    return _DONE.get(phase, "Go on")
