"""What picture.svg draws, beyond the public view."""

from tutor.draw.picture import EndNotice, SeatNote
from tutor.engine.fields import MAX_COUNT
from tutor.engine.table import seam
from ..rules.moves import Pick, Unfollow
from ..rules.pick import whose_turn
from ..rules.position import PhonesTable, Position
from ..rules.respond import waiting_for
from ..rules.rounds import goal


def _phone(t: PhonesTable, p: Position, seat: int) -> str:
    if seat in p.face_up:
        return "face up"
    if seat in p.responded:
        return "face down" if p.phase == "respond" else "out"
    if seat in p.sat_out:
        return "sits out"
    return "thinking" if seat in waiting_for(t, p) else ""


def _badge(p: Position, seat: int) -> tuple[str, str] | None:
    if p.phase == "over":
        return ("Winner", "#8be0a4") if seat in p.winners else None
    return ("Influencer", "#ffd166") if seat == p.influencer else None


def _turn(t: PhonesTable, p: Position) -> int | None:
    """Nobody's, while an own rule makes the judge wait, as for a vote."""
    turn = whose_turn(t, p)
    if turn is None or not t.rules:
        return turn
    judges = (offer.by for offer in t.offers(p) if offer.action.move in (Pick, Unfollow))
    return turn if turn in judges else None


def _ending(p: Position) -> EndNotice | None:
    if p.deck != () or p.phase == "over":
        return None
    if p.held:
        return EndNotice("Game ending", "The deck is empty. Only cards in play or held can be won.")
    return EndNotice("Last round", "The deck is empty, so this card is the last.")


@seam
def picture_hint(t: PhonesTable, p: Position) -> list[int] | None:
    """Each player's goal. A puzzle leaves them out, since they may be the answer."""
    return [goal(t, p, seat) for seat in t.seats]


def picture(t: PhonesTable, p: Position) -> dict[str, object]:
    goals = picture_hint(t, p) or []
    apart = t.sets("cards_to_win")  # so each seat shows its own
    return {
        "strip": (("draw",), ("respond",), ("decide",)),
        "ending": _ending(p),
        "badges": [_badge(p, seat) for seat in t.seats],
        "phones": [_phone(t, p, seat) for seat in t.seats],
        "turn": _turn(t, p),
        "goal": goals[0] if goals and not apart else None,
        "notes": [[SeatNote("goal", own)] if apart and own < MAX_COUNT else [] for own in goals],
        "practice": t.is_practice_card(p.text),
        "middle_height": 90 if len(t.seats) <= 8 else 150,
    }
