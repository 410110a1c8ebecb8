"""Questions about setup, Update and cards."""

from tutor.asking.direct.staging import (
    Facts,
    Finding,
    ImpossibleError,
    Staging,
    among,
    by_kind,
    clockwise,
    scores,
    seats,
)
from ...rules.cards import DOUBLE_PROFILE, SUPERMODEL
from ...rules.update import next_to_draw
from .table import (
    ALLY,
    OTHER,
    PLAYERS,
    ROLES,
    TAGGED,
    TROLL,
    carry_on,
    discuss,
    open_until,
    scope,
    table_of,
)

_SETUP = scope("", touches="setup_launch setup_ends")
_DRAWING = scope("draw discard", "hand", "draw_cards discard_cards")


def players(s: Staging, f: Facts) -> Finding:
    return Finding(s.can_start(table_of(f.players)), "like.players")


def player_limit(s: Staging, f: Facts) -> Finding:
    return Finding(s.player_limit(most=f.bound == "most"), "like.players")


def _to_launch(s: Staging, players: int = len(PLAYERS)) -> int:
    s.start(table_of(players), _SETUP)
    offer = next(offer for offer in s.game.offers(TROLL) if offer.do == "setup_launch")
    return int(offer.choices["fans"][0])


def starting_fans(s: Staging, f: Facts) -> Finding:
    fans = _to_launch(s, f.players)
    s.then("setup_launch", TROLL, likes=fans)
    return Finding(fans, "like.setup.fans")


def starting_cards(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _SETUP)
    return Finding(s.now.hands[TROLL], "like.setup.hand")


def setup_kept(s: Staging, f: Facts) -> Finding:
    fans = _to_launch(s)
    s.then("setup_launch", TROLL, likes=f.likes, losers=max(0, fans - f.likes))
    return Finding(s.now.fans[TROLL], "like.setup.fans")


def losers_kept(s: Staging, f: Facts) -> Finding:
    fans = _to_launch(s)
    s.then("setup_launch", TROLL, likes=1, losers=fans - 1)
    return Finding(s.now.fans[TROLL] > 1, "like.setup.fans")


def double_profile(s: Staging, f: Facts) -> Finding:
    return Finding(
        s.can_start(PLAYERS, phase="setup", profiles={TROLL: DOUBLE_PROFILE}), "like.setup.profile"
    )


def relaunch(s: Staging, f: Facts) -> Finding:
    setup_kept(s, f)
    again = any(offer.do == "setup_launch" for offer in s.game.offers(TROLL))
    return Finding(again, "like.setup.relaunch")


def first_troll(s: Staging, f: Facts) -> Finding:
    fans = scores(f)
    if not all(fans.values()):
        raise ImpossibleError("A player with no Like Launches again before a Troll is chosen.")
    names = seats(fans)
    s.start(names, _SETUP, phase="setup", fans=dict.fromkeys(names, max(f.score) + 1) | fans)
    if s.now.troll is None:
        raise ImpossibleError("They tie for the fewest Fans, so a fair draw picks the Troll.")
    return Finding(s.now.troll, "like.setup.troll")


def join(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, phase=f.phase)
    if f.phase == "update" and f.drawn == "yes":
        s.first("draw", TROLL)
    return s.may("join", None, "like.players", name="Newcomer")


def leave(s: Staging, f: Facts) -> Finding:
    discuss(s)
    if f.role == "ally":
        s.first("ally", TROLL, helper=ALLY, likes=1)
    return s.may("leave", None, "like.players", target=ROLES[f.role])


def _to_update(s: Staging, player: str, hand: int) -> None:
    s.start(PLAYERS, _DRAWING, phase="update", hands={player: hand})
    for earlier in PLAYERS[: PLAYERS.index(player)]:
        s.first("draw", earlier)


def draws(s: Staging, f: Facts) -> Finding:
    _to_update(s, player := TROLL if f.role == "troll" else OTHER, f.hand)
    for _ in range(f.shed):
        s.first("discard", player)
    before = s.now.hands[player]
    drawn = s.may("draw", player)
    count = max(0, s.now.hands[player] - before)
    limited = s.now.hands[player] >= s.game.table.options.hand_limit and count < 2
    rules = "like.update.hand-limit like.update.draw" if limited else "like.update.draw"
    if drawn.answer and s.game.table.options.troll_draw == "full_then_discard":
        count = len(s.asked[-1].move.get("drawn", ())) or count
    return Finding(count, drawn.rules if drawn.refusal else rules, drawn.refusal)


def draws_any(s: Staging, f: Facts) -> Finding:
    drawn = draws(s, f)
    return Finding(bool(drawn.answer), drawn.rules, drawn.refusal)


def hand_after(s: Staging, f: Facts) -> Finding:
    rules = draws(s, f).rules
    return Finding(s.now.hands[TROLL if f.role == "troll" else OTHER], rules)


def move_on(s: Staging, f: Facts) -> Finding:
    _to_update(s, TAGGED, 0)
    return s.may("next_phase", TROLL, "like.round.order")


def reshuffle(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, phase="update", deck=1, history=5, hands={TROLL: 0})
    s.then("draw", TROLL)
    return Finding(not s.now.history, "like.update.reshuffle")


def who_draws(s: Staging, f: Facts) -> Finding:
    seat = next_to_draw(s.game.table, s.game.now) if s.now.phase == "update" else None
    if seat is None:
        raise ImpossibleError("Nobody is left to draw.")
    return Finding(s.game.players[seat], "like.update.draw")


def first_draw(s: Staging, f: Facts) -> Finding:
    s.start(names := seats([f.troll]), _DRAWING, phase="update", hands=dict.fromkeys(names, 0))
    return who_draws(s, f)


def next_draw(s: Staging, f: Facts) -> Finding:
    names = clockwise(f)
    troll = among(names, f.troll, "troll")
    last = among(names, f.last or troll, "last")
    s.start(names, _DRAWING, phase="update", troll=troll, hands=dict.fromkeys(names, 0))
    while (drawing := str(who_draws(s, f).answer)) != last:
        s.first("draw", drawing)
    s.then("draw", last)
    return who_draws(s, f)


def discard(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _DRAWING, phase=f.phase, hands={TROLL: f.hand})
    if f.drawn == "yes" and f.phase == "update":
        s.first("draw", TROLL)
    return s.may("discard", TROLL, "like.update.discard")


def hand_limit(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, _DRAWING, phase="update")
    return Finding(s.game.table.options.hand_limit, "like.update.hand-limit")


def keep_hand(s: Staging, f: Facts) -> Finding:
    _to_update(s, TROLL, full := int(hand_limit(s, f).answer))
    s.may("draw", TROLL)
    return Finding(s.now.hands[TROLL] == full, "like.update.discard like.update.hand-limit")


def hold(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, phase="discussion", hands={TROLL: 0})
    s.then("adjust", effects=[{"do": "draw_cards", "who": TROLL, "count": f.hand}])
    return Finding(s.now.hands[TROLL] == f.hand, "like.update.hand-limit")


def use(s: Staging, player: str, card: str) -> Finding:
    if card == "superpower":
        return s.may("activate", player, "like.cards.superpower", effects=[])
    if card == "supermodel":
        return s.may("play", player, "like.friends.no-cards", card=SUPERMODEL, effects=[])
    rule = "like.alliance.cards" if player == ALLY else ""
    return s.may("play", player, f"{rule} like.cards.any-time", kind=card, effects=[])


def play(s: Staging, f: Facts) -> Finding:
    asked = scope("activate" if f.card == "superpower" else "play")
    if f.during != "open" or f.phase == "discussion":
        discuss(s, asked, open_until(f.during))
        if f.role == "ally":
            s.first("ally", TROLL, helper=ALLY, likes=1)
        carry_on(s, f.during)
    else:
        s.start(PLAYERS, asked, phase=f.phase)
    return use(s, ROLES[f.role], f.card)


def two_profiles(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, phase="update")
    s.then("play", TROLL, kind="profile", effects=[])
    return Finding(not s.now.history, "like.cards.profile")


def post_stays(s: Staging, f: Facts) -> Finding:
    s.start(PLAYERS, phase="update")
    s.then("play", TROLL, kind="post", effects=[])
    return Finding(not s.now.history, "like.cards.post")


def trade(s: Staging, f: Facts) -> Finding:
    # Handing anything over is the move that keeps an Agreement, and here none was made.
    s.start(PLAYERS, phase="last_call", fans={TROLL: 1})
    given = s.may("honor", TROLL, **{"with": OTHER, f.goods: 1})
    return Finding(given.answer, f"like.{f.goods}.no-trade")


def interrupt(s: Staging, f: Facts) -> Finding:
    discuss(s, fans={TROLL: 1})
    theft = {"do": "lose_fans", "who": TROLL}
    launch = {"do": "launch", "by": TROLL, "likes": 1}
    before = s.now.keyboard
    s.then("queue", moves=[launch, {"do": "play", "by": TAGGED, "effects": [theft]}])
    return Finding(s.now.keyboard == before, "like.declare.atomic like.declare.order")


def goes_first(s: Staging, f: Facts) -> Finding:
    """The first ends the Discussion with a card, so the second's move works only if it is ahead."""
    if f.timing == "together" and f.allying == "no":
        raise ImpossibleError("Of Declarations made at the same moment, the table gives the order.")
    names = seats([f.later, f.earlier])
    s.start(names, phase="discussion", fans=dict.fromkeys(names, 2))
    s.first("challenge", f.later, target=f.earlier, losers=1)
    s.first("launch", f.earlier, likes=1)
    card = {"do": "play", "by": f.earlier, "effects": [{"do": "end_discussion"}]}
    ally = {"do": "ally", "helper": names[-1], "likes": 2}
    other = (
        ally
        if f.allying == "yes"
        else {"do": "play", "effects": [{"do": "change_wall", "likes": 2}]}
    )
    s.then("queue" if f.timing == "apart" else "dead_heat", moves=[card, other | {"by": f.later}])
    rules = (
        "like.alliance.declare like.declare.order"
        if f.timing == "together"
        else "like.declare.order"
    )
    return Finding(s.now.discussion_winner, rules)


STAGED = by_kind(
    *(players, starting_fans, starting_cards, setup_kept, relaunch, first_troll, join),
    *(draws, draws_any, first_draw, next_draw, discard, hand_limit, keep_hand, hold),
    *(player_limit, losers_kept, double_profile, leave, hand_after, move_on, reshuffle),
    *(play, two_profiles, post_stays, trade, interrupt, goes_first),
)
