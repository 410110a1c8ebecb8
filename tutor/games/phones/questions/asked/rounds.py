"""Questions about who plays, and what may be done in a round."""

from msgspec.structs import replace

from tutor.asking.direct.facts import Facts
from tutor.asking.direct.questions import rounds_later, seat_holder
from tutor.engine.seating import Join, Leave
from tutor.situation.situation import Fact, NoAnswerError, Situation
from ...rules import RULESET
from ...rules import moves as m
from ...rules.options import ADVISED_SECONDS
from ...rules.position import CHALLENGES, Held
from ...rules.respond import waiting_for
from ..positions import (
    INFLUENCER,
    LEFT,
    SEAT_OF,
    USUAL,
    any_influencer,
    draw_next,
    named_earlier,
    others_act,
    reach,
    turn_over,
    who_took,
    win_for,
    win_round,
)

_ACROSS = 2
_WINNER = Fact("round winner", "The round's winner", "Who wins the round?")
_CARD = Fact(
    "challenge", "The card", "Which type of card is it?", {c: c.title() for c in CHALLENGES}
)
_ANSWERED = ("like", "unfollow", "download")  # the cards that are responded to


def fewest_players(s: Situation, f: Facts) -> int:
    return s.house.sizes[0]


def leave(s: Situation, f: Facts) -> bool:
    s.seat("Influencer", "Player", "Onlooker", "Neighbour", ...)
    reach(s, "unfollow" if f.own == "up" else None)
    s.assume(len(s.table.seats) > s.house.sizes[0], "The game cannot go on with fewer players.")
    if f.own == "up":
        turn_over(s)
    return s.may(Leave(target=LEFT))


def join(s: Situation, f: Facts) -> bool:
    reach(s)
    s.assume(len(s.table.seats) < s.house.sizes[-1])
    return s.may(Join(name="Late arrival"))


def joins_with(s: Situation, f: Facts) -> int:
    join(s, f)
    return int(s.position.cards[-1])


def influencer_after(s: Situation, challenge: str | None, winner: int | None = None) -> int:
    """End the round, of which only an own rule needs to know the card and the winner."""
    if not s.house.rules:
        challenge, winner = challenge or "download", s.table.left_of(s.position.influencer)
    if (challenge := challenge or s.choice(_CARD)) == "upgrade":
        draw_next(s, "upgrade")
        s.then(m.Complete())
    else:
        win_round(s, int(s.player(_WINNER)) if winner is None else winner, challenge)
    s.assume(s.position.phase != "over", "The game ends with this round.")
    return int(s.position.influencer)


def next_influencer(s: Situation, f: Facts) -> str:
    reach(s, influencer=seat_holder(s, f, "influencer"))
    named_earlier(s)
    return s.table.players[influencer_after(s, None)]


def later_influencer(s: Situation, f: Facts) -> str:
    return rounds_later(s, f, "influencer", "draw_next")


def passes_to(s: Situation, f: Facts) -> bool:
    s.seat("Influencer", "Left", "Winner", ..., "Right")
    reach(s)
    named_earlier(s)
    meant = {"left": LEFT, "right": s.table.seats[-1], "winner": _ACROSS, "self": INFLUENCER}
    winner = _ACROSS if f.goes == "winner" else None
    return influencer_after(s, f.challenge, winner) == meant[f.goes]


def responds(s: Situation, f: Facts) -> bool:
    s.seat("Influencer", "Player", ...)
    reach(s, f.challenge)
    if f.challenge == "upgrade":
        return s.attempt(m.Complete()).legal
    others_act(s, "waiting", "up", "out", but=[SEAT_OF[f.role]])
    return s.may(m.Respond(by=SEAT_OF[f.role]))


def responses(s: Situation, f: Facts) -> int:
    s.seat(*USUAL, size=f.players)
    reach(s, f.challenge)
    if f.challenge == "upgrade":
        return len(s.table.seats)
    responding = sum([s.may(m.Respond(by=seat)) for seat in reversed(s.table.seats)])
    s.assume(f.out <= responding, "That is more players than could respond.")
    return int(responding - f.out)


def sit_out(s: Situation, f: Facts) -> bool:
    """Of a player who would otherwise respond."""
    s.seat("Player", ...)
    reach(s, s.choice(_CARD, _ANSWERED), influencer=any_influencer(s))
    s.assume(0 in waiting_for(s.table, s.position))
    others_act(s, "waiting", "up", "out", but=[0])
    return s.may(m.SitOut(by=0))


def sat_out_wins(s: Situation, f: Facts) -> bool:
    reach(s, "download")
    s.then(m.SitOut(by=LEFT))
    turn_over(s)
    return s.attempt(m.Award(target=LEFT)).legal


def unanswered(s: Situation, f: Facts) -> bool:
    reach(s, "like")
    s.position = replace(s.position, sat_out=frozenset(waiting_for(s.table, s.position)))
    s.then(m.Reveal())
    return bool(s.happened("card_won"))


def seconds(s: Situation, f: Facts) -> int:
    reach(s, "like")
    return next((clock.seconds for clock in RULESET.clocks(s.table, s.position)), ADVISED_SECONDS)


def reveal(s: Situation, f: Facts) -> bool:
    reach(s, s.choice(_CARD, _ANSWERED))
    due = waiting_for(s.table, s.position)
    if f.ready == "no":
        others_act(s, "up", "waiting", "out", but=due[:1])
    else:
        others_act(s, "up", "out")
    return s.may(m.Reveal())


def pick(s: Situation, f: Facts) -> bool:
    reach(s, f.challenge)
    by = SEAT_OF[f.role]
    if f.whom == "self" and (responded := s.attempt(m.Respond(by=by))).legal:
        s.position = responded.after
    turn_over(s)
    return s.may(m.Pick(by=by, target=by if f.whom == "self" else s.table.seats[-1]))


def can_win(s: Situation, f: Facts) -> bool:
    reach(s, f.challenge)
    if not s.may(m.Respond(by=INFLUENCER)):
        return False
    turn_over(s, [INFLUENCER, s.table.seats[-1]], only=f.challenge == "unfollow")
    return s.may(win_for(s, INFLUENCER))


def judge(s: Situation, f: Facts) -> str:
    if s.rules_that("win_card"):
        raise NoAnswerError("At this table a house rule can give the card to a player.")
    s.seat(f.influencer or "Influencer", ...)
    reach(s, "like")
    turn_over(s)
    return s.who_may(lambda seat: m.Pick(by=seat, target=LEFT))


def download_winner(s: Situation, f: Facts) -> str:
    s.seat(f.fastest, ...)
    reach(s, influencer=any_influencer(s))
    win_round(s, 0, "download")
    return who_took(s, "card_won")


def tie(s: Situation, f: Facts) -> str:
    s.seat(f.influencer, ...)
    reach(s, "download")
    turn_over(s)
    return s.who_may(lambda seat: m.Award(by=seat, target=LEFT, tied=(LEFT, _ACROSS)))


def breaks_tie(s: Situation, f: Facts) -> bool:
    s.seat("Influencer", "Left", "Across", ..., "Right")
    reach(s, "download")
    turn_over(s)
    by = SEAT_OF[f.role]
    target = by if f.whom == "self" else _ACROSS
    return s.may(m.Award(by=by, target=target, tied=(target, s.table.seats[-1])))


def hold(s: Situation, f: Facts) -> bool:
    s.has_done(m.Hold, INFLUENCER, 0, 0)
    reach(s, f.challenge, held=(Held(0, LEFT, frozenset(), 0),) if f.held else ())
    others_act(s, "waiting", "up", "out")
    return s.may(m.Hold(by=INFLUENCER))
