"""Questions about the game in the referee. `who` is the player meant."""

from msgspec.structs import replace

from tutor.asking.direct.facts import Facts
from tutor.asking.direct.questions import Answering, player_meant, whether_they_may
from tutor.situation.situation import NoAnswerError, Situation
from ...rules import moves as m
from ...rules.friends import goal
from ...rules.payout import leading_side
from ...rules.position import TAG_WALL, Phase
from ...rules.rounds import NEXT_TROLL
from ..positions import use
from .cards import who_draws
from .friends import may_buy, most_to_buy, new_troll


def _open(s: Situation, phase: Phase) -> None:
    """Go on to a phase for which the table only has to wait for the Troll's word."""
    before = {"discussion": ["update"], "new_friends": ["last_call"]}
    before["help"] = ["last_call", "new_friends"]
    while s.position.phase in before[phase]:
        step = s.attempt(m.NextPhase(by=s.position.troll))
        if not step.legal:
            return
        s.position = step.after


def _challenge(s: Situation, f: Facts) -> bool:
    _open(s, "discussion")
    by = player_meant(s, f)
    others = [seat for seat in s.table.seats if seat != by]
    targets = [s.table.players.index(f.whom)] if f.whom else others
    counts = f.to_try("count")
    return s.may(*(m.Challenge(by=by, target=t, likes=n) for t in targets for n in counts))


def _launch(s: Situation, f: Facts) -> bool:
    """The Troll's first Launch is the Challenge."""
    if s.position.phase == "discussion" and not s.position.discussion:
        return _challenge(s, f)
    return s.may(*(m.Launch(by=player_meant(s, f), likes=count) for count in f.to_try("count")))


def _buy(s: Situation, f: Facts) -> bool:
    _open(s, "new_friends")
    return may_buy(s, player_meant(s, f), int(f.wanted))


def _most_friends(s: Situation, f: Facts) -> int:
    _open(s, "new_friends")
    return most_to_buy(s, player_meant(s, f))


def _free_fan(s: Situation, f: Facts) -> bool:
    _open(s, "help")
    return s.may(m.TakeFan(by=player_meant(s, f)))


def _draws_any(s: Situation, f: Facts) -> bool:
    return s.may(m.Draw(by=player_meant(s, f))) and bool(s.happened("drew"))


def _winning_side(s: Situation) -> list[int]:
    """The seats on it, the main player's first."""
    p = s.position
    if p.discussion:
        return [group.seat for group in p.live.on_side(leading_side(s.table, p.live))]
    if p.discussion_winner is None:
        raise NoAnswerError("There has been no Discussion this round.")
    return [p.discussion_winner, *p.launched.difference(p.lost)]


def _next_troll(s: Situation, f: Facts) -> str:
    if s.position.troll is None or s.position.phase == "over":
        raise NoAnswerError("No round is under way.")
    past = {"setup_ends"}
    if s.position.phase not in ("update", "discussion"):
        past.add("discussion_ends")
    for rule in s.rules_that(NEXT_TROLL) if s.position.phase != "keyboard" else ():
        if not past.issuperset(rule.on):
            raise NoAnswerError(f"The rest of this round decides that. {rule.text}")
    s.position = replace(s.position, phase="keyboard", discussion=None)
    return new_troll(s)


def _losing_main(s: Situation, f: Facts) -> str:
    p, winner = s.position, _winning_side(s)[0]
    tagged = p.live.on_side(TAG_WALL)[0].seat if p.discussion else p.tagged
    return s.table.players[int(tagged if winner == p.troll else p.troll)]


def _troll(s: Situation, f: Facts) -> str:
    if s.position.troll is None:
        raise NoAnswerError("There is no Troll until setup is over.")
    return s.table.players[int(s.position.troll)]


def _friends_needed(s: Situation, f: Facts) -> int:
    seat = player_meant(s, f)
    if s.table.options.timer_only or any(rule.ends_the_game for rule in s.rules):
        raise NoAnswerError("At this table a house rule says when the game ends.")
    return max(0, int(goal(s.table, s.position, seat) - s.position.friends[seat]))


def _game_over(s: Situation, f: Facts) -> bool:
    """It is asked of the end of New Friends, so it has no answer while a purchase could tell."""
    if s.position.phase == "new_friends":
        s.may(m.NextPhase(by=s.position.troll))
    if s.position.phase in ("over", "update", "setup"):
        return bool(s.position.phase == "over")
    raise NoAnswerError("The game is not over, but the rest of this round could end it.")


LIVE: dict[str, Answering] = {
    "fans-held": lambda s, f: s.position.fans[player_meant(s, f)],
    "friends-held": lambda s, f: s.position.friends[player_meant(s, f)],
    "cards-held": lambda s, f: len(s.position.hands[player_meant(s, f)]),
    "troll-now": _troll,
    "loser": _losing_main,
    "goal": _friends_needed,
    "buy": _buy,
    "most-friends": _most_friends,
    "launch": _launch,
    "play": lambda s, f: s.may(use(s, player_meant(s, f), f.card)),
    "challenge": _challenge,
    "draws-any": _draws_any,
    "discard": whether_they_may(m.Discard),
    "whats-up": whether_they_may(m.WhatsUp),
    "countdown": whether_they_may(m.Countdown),
    "free-fan": _free_fan,
    "next-draw": who_draws,
    "winner": lambda s, f: s.table.players[_winning_side(s)[0]],
    "wins": lambda s, f: player_meant(s, f) in _winning_side(s),
    "next-troll": _next_troll,
    "game-over": _game_over,
}
