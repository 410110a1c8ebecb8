"""Who speaks next. The rules have few turns, so a seeded shuffle decides."""

from collections.abc import Callable, Mapping
from random import Random

from msgspec import Struct

from tutor.engine.fields import THE_TABLE, Move
from tutor.games.like.moves import Ally, CountdownZero, NextPhase, PassKeyboard
from tutor.learn.practice.bot import Bot, any_instance
from tutor.learn.practice.phones_bot import late_winner
from tutor.learn.practice.view import Pair, Views

# like.round.order: the Troll moves on only when everyone has finished.
ANNOUNCEMENTS = (NextPhase, PassKeyboard)


class Turn(Struct, frozen=True):
    """What comes next. An Alliance here has the consent of every bot in it."""

    move: Move | None
    declined: frozenset[Pair]


def other_party(terms: Ally, seat: int) -> int:
    return terms.helper if seat == terms.by else terms.by


def next_turn(
    views: Views,
    bots: Mapping[int, Bot],
    declined: frozenset[Pair],
    dice: Random,
    can_wait: Callable[[Move], bool] = lambda move: False,
) -> Turn:
    """The first bot with something to say; then whatever had to wait for the others."""
    table = views.of(THE_TABLE)
    if views.table.ruleset.key == "phones" and (award := late_winner(table, dice)):
        return Turn(award, declined)
    last: Move | None = None
    for seat in dice.sample(list(bots), len(bots)):
        move, declined = _wish(views, bots, seat, declined, dice)
        if move is None:
            continue
        if not isinstance(move, ANNOUNCEMENTS) and not can_wait(move):
            return Turn(move, declined)
        last = last or move
    if last:
        return Turn(last, declined)
    for opening in table.openings:
        # Zero is the clock's to call, and a held Download is settled above.
        if opening.kind is not CountdownZero and opening.about.get("round") is None:
            return Turn(any_instance(opening, dice), declined)
    return Turn(None, declined)


def _wish(
    views: Views, bots: Mapping[int, Bot], seat: int, declined: frozenset[Pair], dice: Random
) -> tuple[Move | None, frozenset[Pair]]:
    """A bot asks each partner once in a Discussion, so that haggling always ends."""
    while isinstance(move := bots[seat].speak(views.of(seat, declined), dice), Ally):
        partner = other_party(move, seat)
        if partner not in bots or bots[partner].consent(views.of(partner), move, dice).agrees:
            break
        declined |= {(seat, partner)}
    return move, declined
