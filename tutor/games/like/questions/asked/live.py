"""Questions answered from the game in the referee, as it stands. `who` is the player meant."""

from tutor.asking.direct.staging import Answering, Facts, Finding, ImpossibleError, Staging
from ...rules.payout import leading_side
from .cards import use, who_draws
from .friends import most_to_buy


def _challenge(s: Staging, f: Facts) -> Finding:
    """Of the Troll, whether they may Challenge anyone; of another, whether they may be Tagged."""
    troll = s.now.troll or f.who
    others = [name for name in s.game.players if name != troll]
    legal = (n for n in others if s.game.judge("challenge", troll, target=n, likes=f.count))
    target = next(legal, others[0]) if f.who == troll else f.who
    return s.may("challenge", troll, target=target, likes=f.count)


def _winner(s: Staging, f: Facts) -> Finding:
    if discussion := s.game.now.discussion:
        seat = discussion.groups[leading_side(s.game.table, discussion)].seat
        return Finding(s.game.players[seat], "like.discussion.result")
    if s.now.discussion_winner is None:
        raise ImpossibleError("There has been no Discussion this round.")
    return Finding(s.now.discussion_winner, "like.discussion.result")


def _next_troll(s: Staging, f: Facts) -> Finding:
    if s.game.now.troll is None or s.game.over:
        raise ImpossibleError("No round is under way.")
    return Finding(s.game.players[s.game.table.left_of(s.game.now.troll)], "like.round.next-troll")


def _may(do: str) -> Answering:
    return lambda s, f: s.may(do, f.who)


LIVE: dict[str, Answering] = {
    "buy": lambda s, f: s.may("buy", f.who, count=f.wanted),
    "afford": lambda s, f: s.may("buy", f.who, count=f.wanted),
    "most-friends": lambda s, f: most_to_buy(s, f.who),
    "launch": lambda s, f: s.may("launch", f.who, likes=f.count),
    "play": lambda s, f: use(s, f.who, f.card),
    "challenge": _challenge,
    "draws-any": _may("draw"),
    "discard": _may("discard"),
    "whats-up": _may("whats_up"),
    "countdown": _may("countdown"),
    "free-fan": _may("take_fan"),
    "next-draw": who_draws,
    "winner": _winner,
    "wins": lambda s, f: Finding(_winner(s, f).answer == f.who, "like.discussion.result"),
    "next-troll": _next_troll,
    "game-over": lambda s, f: Finding(s.game.over, "like.end.trigger"),
}
