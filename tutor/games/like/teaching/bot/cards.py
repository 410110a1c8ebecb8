"""What a card is worth to a bot just now, in Fans, read from the card's own effects."""

from typing import get_args

from tutor.engine.fields import Move
from ...rules import effects as e
from ...rules.cards import Card
from ...rules.moves import Activate, Play
from ..conditions import A_CARD
from .view import LikeView, Score

YOU, TARGET, EVERYONE = range(3)
_A_PROFILE = 1.5
_WORTH_PLAYING = 0.15


def _plain(card: Card) -> list[e.Effect]:
    """Those of a card's effects that a move could spell out."""
    kinds = {kind.word(): kind for kind in get_args(e.Effect)}
    roles = {"you": YOU, "target": TARGET, "everyone": EVERYONE}
    found = []
    for effect in card.effects or ():
        values = {
            k.replace("from", "victim"): roles.get(t.value, t.value) for k, t in effect.fields
        }
        if effect.do in kinds and all(type(value) is int for value in values.values()):
            found.append(kinds[effect.do](**values))
    return found


def best_card(view: LikeView) -> Move | None:
    """The card or Superpower that does most good now, if any does enough."""
    best, most = None, _WORTH_PLAYING
    for opening in (*view.may(Activate), *view.may(Play)):
        card = view.card(opening.about["card"])
        if opening.kind is Play and card.kind == "profile":
            gain = general_worth(card) - max(map(general_worth, view.profiles), default=0)
            if gain > most:
                best, most = opening.move(), gain
            continue
        for target in opening.ranges.get("target", (None,)):
            gain = sum(_worth(view, effect, target, card) for effect in _plain(card))
            if gain > most:
                best, most = opening.move(target=target), gain
    return best


def general_worth(card: Card) -> float:
    """What a card is worth in general: for choosing a Profile, or a card to discard."""
    total = 0.0
    for effect in _plain(card):
        match effect:
            case e.GainFans() if effect.who != EVERYONE:
                total += effect.count
            case e.StealFans():
                total += 1.2 * effect.count
            case e.ChangeWall(likes=likes) if likes:
                total += 0.6
            case e.DrawCards() if effect.who != TARGET:
                total += 0.8 * effect.count
            case e.EndDiscussion() | e.GainFriends() | e.LoseFriends():
                total += 0.7
            case e.ChangeWall() | e.DrawCards():
                pass
            case _:
                total += 0.3
    return total


def likes_in_hand(view: LikeView) -> int:
    """How far this seat's cards could move the score."""
    ready = {opening.about["card"] for opening in view.may(Activate)}
    cards = [card for card in view.hand if card.kind != "profile"]
    cards += [card for card in view.profiles if card.name in ready]
    effects = [effect for card in cards for effect in _plain(card)]
    return sum(abs(effect.likes) for effect in effects if isinstance(effect, e.ChangeWall))


def _worth(view: LikeView, effect: e.Effect, target: int | None, card: Card) -> float:
    if not isinstance(effect, e.ChangeWall | e.EndDiscussion):
        seats = _seats(view, effect.who, target)
        return sum(_to_player(view, effect, seat, target) for seat in seats)
    walls = view.walls
    if walls is None or not walls.discussion.answered:
        return 0
    if isinstance(effect, e.EndDiscussion):
        return 2 if walls.discussion.side_of(view.seat) == walls.ahead else 0
    seats = _seats(view, effect.who, target)
    return sum(_on_a_wall(view, walls, effect, seat, card) for seat in seats)


def _seats(view: LikeView, role: int | None, target: int | None) -> list[int]:
    if role == EVERYONE:
        return list(view.public.fans)
    return [target if role == TARGET and target is not None else view.seat]


def _care(view: LikeView, seat: int) -> float:
    """The weight of a gain by this seat: 1 for the bot's own, and below 0 for a rival's."""
    if seat == view.seat:
        return 1.0
    rivals = len(view.public.fans) - 1
    return -(0.3 + 1.2 * view.progress(seat)) / float(rivals**0.8)


def _to_player(view: LikeView, effect: e.OnPlayer, seat: int, target: int | None) -> float:
    public, care = view.public, _care(view, seat)
    gain: float = 0
    match effect:
        case e.GainFans(count=count):
            gain = count
        case e.LoseFans(count=count):
            gain = -min(count, public.fans[seat])
        case e.StealFans(count=count):
            victim = _seats(view, effect.victim, target)[0]
            gain, care = min(count, public.fans[victim]), care - _care(view, victim)
        case e.GainFriends(count=count):
            gain = count * view.options.friend_cost
        case e.LoseFriends(count=count):
            gain = -min(count, public.friends[seat]) * (view.options.friend_cost + 1)
        case e.DrawCards(count=count):
            # With nothing left to draw, a card that draws would come straight back.
            room = min(view.options.hand_limit - public.hands[seat], public.deck - count)
            gain = A_CARD * max(0, min(count, room))
        case e.DiscardCards(count=count):
            gain = -A_CARD * min(count, public.hands[seat])
        case e.RemoveProfile():
            gain = -_A_PROFILE if public.profiles[seat] else 0
    return gain * care


def _on_a_wall(view: LikeView, walls: Score, effect: e.ChangeWall, seat: int, card: Card) -> float:
    group, side = walls.discussion.group_of(seat), walls.discussion.side_of(view.seat)
    if group is None or side is None:
        return 0
    swing = max(effect.likes, -group.likes) * (1 if group.side == side else -1)
    behind = walls.shortfall(side)
    if swing <= 0:
        return swing
    own = 0.5 if seat == view.seat else 0  # a Like added to a winning group comes home as a Fan
    if behind > 0:
        return 1.5 + own if behind <= likes_in_hand(view) else 0
    return own if card.kind == "profile" else 0
