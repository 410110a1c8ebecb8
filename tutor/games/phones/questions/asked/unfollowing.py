"""Questions about an Unfollow round."""

from collections.abc import Sequence

from tutor.asking.direct.facts import Facts
from tutor.asking.direct.questions import clockwise, seat_holder, seat_of
from tutor.situation.situation import NoAnswerError, Situation
from tutor.situation.unknown import exactly
from ...rules import moves as m
from ...rules.pick import whose_turn
from ...rules.unfollow import FINALISTS
from ..positions import INFLUENCER, LEFT, any_influencer, others_act, reach, turn_over, who_took

_PLAYER, _OUT = 0, 1  # seats: the player whose turn it is, and one whose phone is down


def _turn_of(s: Situation, due: int, face_up: Sequence[int]) -> None:
    reach(s, "unfollow", influencer=any_influencer(s))
    turn_over(s, face_up, due)


def _phones_up(s: Situation, count: int, *, own: bool) -> list[int]:
    others = [f"Rival {number + 1}" for number in range(count - own)]
    s.seat("Player", "Onlooker", *others, ...)
    face_up = [*([_PLAYER] if own else []), *range(2, 2 + len(others))]
    _turn_of(s, _PLAYER, face_up)
    return face_up


def unfollow(s: Situation, f: Facts) -> bool:
    phones = FINALISTS if f.finals == "yes" else int(f.enough("phones", FINALISTS + 1))
    face_up = _phones_up(s, phones, own=f.own == "up")
    target = {"other": face_up[-1], "self": _PLAYER, "down": _OUT}[f.whom]
    if len(face_up) == FINALISTS and f.own == "down":
        return s.may(m.Pick(by=_PLAYER, target=target))
    if f.count and f.count > 1:
        s.then(m.Unfollow(by=_PLAYER, target=face_up[-2]))
    return s.may(m.Unfollow(by=_PLAYER, target=target))


def pass_(s: Situation, f: Facts) -> bool:
    """To pass is to let the next player go."""
    face_up = _phones_up(s, 3, own=True)
    return s.attempt(m.Unfollow(by=_OUT, target=face_up[-1])).legal


def _reveal(s: Situation, influencer: int) -> None:
    reach(s, "unfollow", influencer=influencer)
    others_act(s, "up")
    s.then(m.Reveal())


def turn_order(s: Situation, f: Facts) -> bool:
    s.seat("Influencer", "Left", "Across", ..., "Right")
    _reveal(s, INFLUENCER)
    by = {"left": LEFT, "right": s.table.seats[-1], "self": INFLUENCER}[f.start]
    return s.may(*(m.Unfollow(by=by, target=seat) for seat in reversed(s.position.face_up)))


def take_turn(s: Situation) -> int:
    """Whoever is due makes any move that they may. Returns their seat."""
    p, by = s.position, whose_turn(s.table, s.position)
    if by is None:
        raise NoAnswerError("It is nobody's turn to pick or Unfollow.")
    move = m.Unfollow if p.challenge == "unfollow" and len(p.face_up) > FINALISTS else m.Pick
    s.then_one_of(*(move(by=by, target=seat) for seat in reversed(p.face_up)))
    return by


def turned_down(s: Situation, f: Facts) -> int:
    _phones_up(s, exactly(f.phones), own=True)
    while s.position.face_up:
        take_turn(s)
    return len(s.steps)


def to_last_two(s: Situation, f: Facts) -> int:
    return turned_down(s, f) - 1


def phones_left(s: Situation, f: Facts) -> int:
    _phones_up(s, exactly(f.phones), own=True)
    s.assume(f.turns < f.phones - 1, "The round is won by then.")
    for _ in range(f.turns):
        take_turn(s)
    return len(s.position.face_up)


def first_turn(s: Situation, f: Facts) -> str:
    _reveal(s, seat_holder(s, f, "influencer"))
    s.assume(len(s.position.face_up) > FINALISTS, "With two phones up, nobody Unfollows.")
    return s.table.players[take_turn(s)]


def _face_up(s: Situation, f: Facts, named: Sequence[str]) -> list[int]:
    down = [seat_of(s, f, name, "seat") for name in f.down or ()]
    up = [seat_of(s, f, name, "seat") for name in f.up or named]
    return [seat for seat in up if seat not in down]


def next_turn(s: Situation, f: Facts) -> str:
    # One who is out picks between the last two wherever they sit.
    unseated = not f.seat and f.due and f.due not in (f.up or ()) and len(f.up or ()) == FINALISTS
    s.seat(*([f.due, *f.up] if unseated else clockwise(f)))
    due = (
        seat_of(s, f, f.due, "due")
        if f.due
        else s.table.left_of(seat_of(s, f, f.last or "", "last"))
    )
    face_up = _face_up(s, f, s.table.players)
    s.assume(len(face_up) > 1, "With one phone up, the round is over.")
    _turn_of(s, due, face_up)
    return s.table.players[take_turn(s)]


def unfollow_winner(s: Situation, f: Facts) -> str:
    if not f.seat and not f.up:
        raise f.missing("up")
    named = f.seat or list(dict.fromkeys([*f.up, *(f.down or ())]))
    s.seat(*named, ...)
    face_up = _face_up(s, f, named)
    s.assume(len(face_up) == 1, "Nobody has won until just one phone is face up.")
    rival = s.table.left_of(face_up[0])
    _turn_of(s, s.table.left_of(rival), [*face_up, rival])
    s.then(m.Pick(by=whose_turn(s.table, s.position) or 0, target=face_up[0]))
    return who_took(s, "card_won")
