"""What a card is worth in general, found by trying it in a few ordinary rounds by the book."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean

from msgspec.structs import replace

from tutor.engine.fields import Move
from tutor.engine.ruleset import Pack
from tutor.engine.table import Table
from ...rules import RULESET
from ...rules import moves as m
from ...rules.cards import UNNAMED_PROFILE, Card
from ...rules.position import LikeTable, Position, put
from .appraisal import Appraiser

_OWNER, _SEATS = 0, range(3)
# The Troll, the Tagged User and the winner. The third player is the loser's Ally.
_ROUNDS = ((0, 1, 0), (0, 1, 1), (1, 0, 0), (1, 0, 1), (1, 2, 1))
_PROFILES: tuple[tuple[str, ...], ...] = ((UNNAMED_PROFILE,),) * 3
_ANY_SUPERPOWER = 0.2  # these rounds cannot show all that one is good for
_MOST = 5  # Fans. A card that wins one of these rounds outright seldom wins a real one


def targets_of(card: Card, by: int, seats: Sequence[int]) -> Sequence[int]:
    """The seats to aim a card at. One that names both "you" and a target means another player."""
    return [seat for seat in seats if seat != by] if "you" in card.action.reads else seats


@lru_cache(maxsize=8192)
def general_worth(card: Card) -> float:
    """In Fans: of playing a Post, or of having a Profile for a round."""
    if not (card.effects or card.while_in_play):
        return 0
    t = Table(RULESET, "ABC", packs=[Pack("", (card,))])
    worths = []
    for roles in _ROUNDS:
        plain = _played(t, roles)
        worth = _when_used(t, card, plain) if card.effects else 0
        if card.while_in_play:
            value = Appraiser(t, plain[0], _OWNER).worth
            worth += value(_played(t, roles, card.name)[-1]) - value(plain[-1]) + _ANY_SUPERPOWER
        worths.append(max(-_MOST, min(worth, _MOST)))
    return fmean(worths)


def _when_used(t: LikeTable, card: Card, positions: Sequence[Position]) -> float:
    """Halfway between its best moment and an ordinary one, since a bot may not wait."""
    kind = m.Activate if card.kind == "profile" else m.Play
    targets = targets_of(card, _OWNER, _SEATS) if card.needs_target else [None]
    moves = [kind(by=_OWNER, card=card.name, target=seat) for seat in targets]
    gains = []
    for p in {RULESET.state(t, p): p for p in positions}.values():
        if kind is m.Play:
            hands = put(p.hands, _OWNER, (card.name, *p.hands[_OWNER][1:]))
            holding = replace(p, hands=hands, profiles=_PROFILES)
        else:
            holding = replace(p, profiles=put(_PROFILES, _OWNER, (card.name,)))
        appraisals = map(Appraiser(t, holding, _OWNER, lambda profile: 1).appraise, moves)
        gains.append(max([0, *(appraisal.gain for appraisal in appraisals if appraisal)]))
    return (max(gains) + fmean(gains)) / 2


def _played(t: LikeTable, roles: tuple[int, int, int], *profile: str) -> list[Position]:
    """The positions of one round. A move that the Profile forbids is left out."""
    p = Position(
        phase="update",
        round=2,
        troll=roles[0],
        fans=(6,) * 3,
        friends=(1,) * 3,
        hands=((None,) * 2,) * 3,
        profiles=(profile, (), ()),
        deck=(None,) * 20,
    )
    positions, chance = [p], Random(0)
    for move in _moves(t, *roles):
        positions.append(t.step(positions[-1], move, chance).after)
    return positions


def _moves(t: LikeTable, troll: int, tagged: int, winner: int) -> Iterator[Move]:
    (ally,) = set(_SEATS) - {troll, tagged}
    loser, onward = troll + tagged - winner, m.NextPhase(by=troll)
    yield from (m.Draw(by=seat) for seat in t.clockwise_from(troll))
    yield onward
    yield m.Challenge(by=troll, target=tagged, likes=1, losers=1)
    yield m.Launch(by=tagged, likes=2) if winner == tagged else m.Launch(by=tagged, losers=2)
    yield m.Ally(by=loser, helper=ally, losers=1, reward=1)
    yield from (m.Play(by=seat) for seat in (troll, tagged))
    yield from (m.WhatsUp(by=winner), m.Nothin(by=loser), m.Nothin(by=ally), onward)
    yield from (m.Buy(by=seat) for seat in (troll, winner, ally))
    yield from (onward, onward, m.PassKeyboard(by=troll))
