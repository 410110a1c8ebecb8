"""How each kind of question in kinds.toml is staged."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.asking.direct.staging import (
    Answering,
    Asking,
    Facts,
    Finding,
    ImpossibleError,
    MissingFactError,
    Staging,
    among,
    by_kind,
    clockwise,
    scores,
    seated,
    seats,
    winners,
)
from tutor.play.scope import Scope
from ..rules.unfollow import FINALISTS

INFLUENCER, LEFT, ACROSS, RIGHT = PLAYERS = ("Influencer", "Left", "Across", "Right")
_ROLES = {"influencer": INFLUENCER, "other": LEFT}
# The book's advice, which a table takes up as a house rule.
_LENGTHS, _SECONDS = {"short": 3, "long": 10}, 90
_CARRY, _ORDER = "phones.upgrade.carry", "phones.unfollow.order"
_SCORING = Scope("card_won", "winner influencer cards upgrades phase", "gain_cards lose_cards")
_TURNS = Scope("", "", touches="round_ends")


def _scope(judges: str) -> Scope:
    return Scope(judges, "by target influencer challenge phase times_this_round")


def _draw(s: Staging, challenge: str, *, shown: bool = True) -> None:
    s.first("draw", s.now.influencer, type=challenge)
    if shown and challenge != "upgrade":
        for player in s.now.waiting_for:
            s.first("respond", player)
        s.first("reveal")


def _win(s: Staging, player: str) -> None:
    _draw(s, "download")
    s.then("award", target=player)


def _upgrade(s: Staging) -> None:
    _draw(s, "upgrade")
    s.then("complete")


def _hold(s: Staging) -> Finding:
    return s.may("hold", s.now.influencer, "phones.download.pending")


def players(s: Staging, f: Facts) -> Finding:
    return Finding(s.can_start(seats([], f.players)), "phones.players")


def fewest_players(s: Staging, f: Facts) -> Finding:
    return Finding(s.player_limit(most=False), "phones.players")


def leave(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS)
    if f.own == "up":
        _draw(s, "unfollow")
    return s.may("leave", None, "phones.players", target=LEFT)


def join(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS)
    return s.may("join", None, "phones.players", name="Newcomer")


def joins_with(s: Staging, f: Facts) -> Finding:
    rules = join(s, f).rules
    return Finding(s.now.cards["Newcomer"], rules)


def _play_to(s: Staging, cards: int) -> None:
    s.house = replace(s.house, options={**s.house.options, "cards_to_win": cards})


def _played_to(s: Staging, f: Facts) -> str:
    """Sets the goal that the question states, and gives the rule for it."""
    if goal := f.target or _LENGTHS.get(f.length):
        _play_to(s, goal)
    return "phones.goal phones.length" if goal else "phones.goal"


def goal(s: Staging, f: Facts) -> Finding:
    rules = _played_to(s, f)
    s.start(PLAYERS, _SCORING)
    return Finding(max(0, s.game.table.options.cards_to_win - f.cards), rules)


def _scored(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _SCORING, upgrades=f.upgrades if f.won == "yes" else 0)
    if f.held:
        _draw(s, "download", shown=False)
        _hold(s)
    player = INFLUENCER if f.held else RIGHT
    s.first("adjust", cards={player: f.cards}, upgrades=f.upgrades)
    if f.won == "yes" and not s.game.over:
        _win(s, player)
    rules = ["phones.download.pending"] * bool(f.held) + [_CARRY] * bool(f.upgrades)
    return Finding(s.now.cards[player], " ".join([*rules, "phones.round.winner"]))


def score(s: Staging, f: Facts) -> Finding:
    """Whatever the game is played to, it has not ended yet."""
    _play_to(s, f.cards + f.upgrades + 2)
    return _scored(s, f)


def has_won(s: Staging, f: Facts) -> Finding:
    rules = _played_to(s, f)
    found = _scored(s, f)
    return Finding(s.game.over, f"{rules} {found.rules}")


def game_winner(s: Staging, f: Facts) -> Finding:
    cards = scores(f)
    # No deck is staged, so the goal stands in for it: the first to the top score has won.
    _play_to(s, max(*f.score, 1))
    s.start(seats(cards))
    s.first("adjust", cards=cards)
    return winners(s, "phones.goal")


def next_influencer(s: Staging, f: Facts) -> Finding:
    names, influencer = seated(f, "influencer")
    s.start(names, _TURNS, influencer=influencer)
    _win(s, names[0])
    return Finding(s.now.influencer, "phones.influencer.next")


def passes_to(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _TURNS)
    _upgrade(s) if f.challenge == "upgrade" else _win(s, ACROSS)
    meant = {"left": LEFT, "right": RIGHT, "winner": ACROSS, "self": INFLUENCER}[f.goes]
    return Finding(s.now.influencer == meant, "phones.influencer.next")


def _who_responds(challenge: str) -> str:
    return "phones.upgrade.together" if challenge == "upgrade" else f"phones.{challenge}.respond"


def responds(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _scope("respond"))
    _draw(s, f.challenge, shown=False)
    do = "complete" if f.challenge == "upgrade" else "respond"
    return s.may(do, _ROLES[f.role], _who_responds(f.challenge))


def responses(s: Staging, f: Facts) -> Finding:
    s.start(seats([INFLUENCER], f.players), _scope("respond"))
    s.then("draw", INFLUENCER, type=f.challenge)
    return Finding(len(s.now.waiting_for) or f.players, _who_responds(f.challenge))


def sit_out(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _scope("sit_out"))
    _draw(s, "like", shown=False)
    return s.may("sit_out", LEFT, "phones.round.reveal")


def sat_out_wins(s: Staging, f: Facts) -> Finding:
    sit_out(s, f)
    for player in s.now.waiting_for:
        s.first("respond", player)
    s.first("reveal")
    return Finding(s.may("pick", INFLUENCER, target=LEFT).answer, "phones.round.reveal")


def unanswered(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS)
    _draw(s, "like", shown=False)
    for player in s.now.waiting_for:
        s.then("sit_out", player)
    s.may("reveal")
    return Finding(any(s.now.cards.values()), "phones.round.winner")


def seconds(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS)
    return Finding(s.game.table.options.time_limit or _SECONDS, "phones.time-limit")


def reveal(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, Scope("reveal", "phase"))
    _draw(s, "like", shown=False)
    for player in s.now.waiting_for[f.ready == "no" :]:
        s.first("respond", player)
    return s.may("reveal", None, "phones.round.reveal")


def pick(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _scope("pick"))
    _draw(s, f.challenge)
    by = _ROLES[f.role]
    return s.may("pick", by, target=by if f.whom == "self" else RIGHT)


def can_win(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _scope("pick award"))
    _draw(s, f.challenge)
    if f.challenge == "unfollow":
        for target in (LEFT, ACROSS)[: len(s.now.face_up) - FINALISTS]:
            s.first("unfollow", s.now.turn, target=target)
    if f.challenge in ("like", "unfollow"):
        return s.may("pick", s.now.turn, _who_responds(f.challenge), target=INFLUENCER)
    return s.may("award", None, _who_responds(f.challenge), target=INFLUENCER)


def judge(s: Staging, f: Facts) -> Finding:
    s.start(seats([f.influencer or INFLUENCER]))
    _draw(s, "like")
    return Finding(s.now.turn, "phones.like.judge")


def takes(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _SCORING, upgrades=f.upgrades)
    _win(s, LEFT)
    return Finding(s.now.cards[LEFT], _CARRY if f.upgrades else "phones.round.winner")


def _unfollowing(
    s: Staging, names: Sequence[str], due: str, up: Sequence[str], scope: Scope | None = None
) -> None:
    """To the turn of `due`. The others sit out, which leaves them as if already Unfollowed."""
    s.start(names, scope, influencer=names[names.index(due) - 1])
    s.first("draw", s.now.influencer, type="unfollow")
    for player in s.now.waiting_for:
        s.first("respond" if player in up else "sit_out", player)
    s.then("reveal")


def unfollow(s: Staging, f: Facts) -> Finding:
    names = seats([INFLUENCER, LEFT, ACROSS], f.phones + 3)
    up = [*[LEFT] * (f.own == "up"), *names[3:]][: f.phones]
    _unfollowing(s, names, LEFT, up, scope=_scope("unfollow"))
    targets = {"other": up[::-1], "self": [LEFT], "down": [ACROSS]}[f.whom]
    rule = _ORDER if f.whom == "other" and f.own == "up" else "phones.unfollow.eliminated"
    if f.phones == FINALISTS and f.own == "down":
        return s.may("pick", LEFT, "phones.unfollow.last-two", target=targets[0])
    if f.count > 1:
        s.first("unfollow", LEFT, target=up[-2])
    return s.may("unfollow", LEFT, rule, target=targets[0])


def pass_(s: Staging, f: Facts) -> Finding:
    """To pass is to let the next player go."""
    _unfollowing(s, PLAYERS, LEFT, PLAYERS)
    return s.may("unfollow", ACROSS, _ORDER, target=RIGHT)


def turn_order(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _scope("unfollow"))
    _draw(s, "unfollow")
    by = {"left": LEFT, "right": RIGHT, "self": INFLUENCER}[f.start]
    return s.may("unfollow", by, _ORDER, target=ACROSS)


def turned_down(s: Staging, f: Facts) -> Finding:
    names = seats([], f.phones + 1)
    _unfollowing(s, names, names[1], names[1:])
    while s.now.face_up:
        do = "pick" if len(s.now.face_up) == FINALISTS else "unfollow"
        s.then(do, s.now.turn, target=s.now.face_up[0])
    return Finding(len(s.asked) - 1, "phones.unfollow.winner")


def whose_turn(s: Staging, f: Facts) -> Finding:
    if s.now.turn is None:
        raise ImpossibleError("It is nobody's turn to pick or Unfollow.")
    if s.now.challenge == "like":
        return Finding(s.now.turn, "phones.like.judge")
    last_two = len(s.now.face_up) == FINALISTS
    return Finding(s.now.turn, "phones.unfollow.last-two" if last_two else _ORDER)


def first_turn(s: Staging, f: Facts) -> Finding:
    names, influencer = seated(f, "influencer")
    s.start(seats(names, 4) if f.left else names, influencer=influencer)
    _draw(s, "unfollow")
    return whose_turn(s, f)


def _face_up(f: Facts, names: Sequence[str]) -> list[str]:
    down = [among(names, name, "seat") for name in f.down or ()]
    return [among(names, name, "seat") for name in f.up or names if name not in down]


def next_turn(s: Staging, f: Facts) -> Finding:
    # One who is out picks between the last two wherever they sit.
    unseated = not f.seat and f.due and f.due not in (f.up or ()) and len(f.up or ()) == FINALISTS
    names = seats([f.due, *f.up]) if unseated else clockwise(f)
    if not f.due and not f.last:
        raise MissingFactError("last")
    named = among(names, f.due or f.last, "due" if f.due else "last")
    due = names[(names.index(named) + (not f.due)) % len(names)]
    _unfollowing(s, names, due, _face_up(f, names))
    return whose_turn(s, f)


def unfollow_winner(s: Staging, f: Facts) -> Finding:
    if not f.seat and not f.up:
        raise MissingFactError("up")
    names = f.seat or list(dict.fromkeys([*f.up, *(f.down or ())]))
    up, names = _face_up(f, names), seats(names, 4)
    _unfollowing(s, names, names[0], up)
    won = [name for name, cards in s.now.cards.items() if cards]
    if not won:
        raise ImpossibleError("Nobody has won until just one phone is face up.")
    return Finding(won[0], "phones.unfollow.winner")


def download_winner(s: Staging, f: Facts) -> Finding:
    s.start(seats([INFLUENCER, f.fastest]))
    _win(s, f.fastest)
    return Finding(max(s.now.cards, key=s.now.cards.get), "phones.download.winner")


def _decides(s: Staging, by: str, target: str, tied: Sequence[str]) -> Finding:
    return s.may("award", by, "phones.dispute", target=target, tied=tied)


def tie(s: Staging, f: Facts) -> Finding:
    s.start(names := seats([f.influencer]))
    _draw(s, "download")
    by = next(n for n in names if s.game.judge("award", n, target=names[1], tied=names[1:]))
    return Finding(by, _decides(s, by, names[1], names[1:]).rules)


def breaks_tie(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _scope("award"))
    _draw(s, "download")
    target = _ROLES[f.role] if f.whom == "self" else ACROSS
    return _decides(s, _ROLES[f.role], target, [target, RIGHT])


def hold(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, Scope("hold", "by influencer challenge phase"))
    for _ in range(min(f.held, 3)):
        _draw(s, "download", shown=False)
        _hold(s)
    _draw(s, f.challenge, shown=False)
    return _hold(s)


def held_counts(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS)
    _draw(s, "download", shown=False)
    found = _hold(s)
    return Finding(bool(s.now.cards[INFLUENCER]), found.rules)


def upgrade_won(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _TURNS)
    _upgrade(s)
    return Finding(any(s.now.cards.values()), f"phones.upgrade.together {_CARRY}")


def upgrade_now(s: Staging, f: Facts) -> Finding:
    rules = upgrade_won(s, f).rules
    return Finding(max(s.now.cards.values()), rules)


def upgrade_taken(s: Staging, f: Facts) -> Finding:
    takes(s, f)
    return Finding(not s.now.upgrades, _CARRY)


def upgrade_goes(s: Staging, f: Facts) -> Finding:
    if not f.winner and not f.late:
        raise MissingFactError("winner")
    winner, late = f.winner or "Next winner", f.late or "Download's winner"
    s.start(seats([winner, late], 4), _SCORING, influencer="Onlooker")
    order = {"before": "hold upgrade late winner", "after": "upgrade hold winner late"}
    for step in order[f.drawn].split() if f.late else ("upgrade", "winner"):
        if step == "hold":
            held = s.now.round
            _draw(s, "download", shown=False)
            _hold(s)
        elif step == "late":
            s.then("award", target=late, round=held)
        else:
            _upgrade(s) if step == "upgrade" else _win(s, winner)
    cards = s.now.cards
    taker = max(cards, key=cards.get)
    if taker not in (f.winner, f.late):
        raise MissingFactError("winner")
    return Finding(taker, _CARRY)


def _live_next(s: Staging, f: Facts) -> Finding:
    s.left_out = _TURNS.left_out(s.house, s.game.players)
    seat = s.game.table.left_of(s.game.now.influencer)
    return Finding(s.game.players[seat], "phones.influencer.next")


def _live_goal(s: Staging, f: Facts) -> Finding:
    return Finding(max(0, s.game.table.options.cards_to_win - s.now.cards[f.who]), "phones.goal")


_LIVE: dict[str, Answering] = {
    "responds": lambda s, f: s.may("respond", f.who),
    "sit-out": lambda s, f: s.may("sit_out", f.who),
    "reveal": lambda s, f: s.may("reveal"),
    "hold": lambda s, f: _hold(s),
    "score": lambda s, f: Finding(s.now.cards[f.who], "phones.round.winner"),
    "has-won": lambda s, f: Finding(f.who in s.game.winners, "phones.goal"),
    "goal": _live_goal,
    "next-influencer": _live_next,
    **dict.fromkeys(("first-turn", "next-turn", "judge"), whose_turn),
}

ASKING = Asking(
    by_kind(
        *(players, join, joins_with, goal, score, has_won, game_winner, next_influencer, passes_to),
        *(responds, responses, sit_out, reveal, pick, can_win, judge, takes),
        *(unfollow, pass_, first_turn, next_turn, unfollow_winner),
        *(fewest_players, leave, sat_out_wins, unanswered, seconds),
        *(turn_order, turned_down, download_winner, upgrade_now),
        *(tie, breaks_tie, hold, held_counts, upgrade_won, upgrade_taken, upgrade_goes),
    ),
    _LIVE,
)
