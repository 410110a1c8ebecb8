"""Questions about positions from real games, under random house rules, with facts hidden.

Each function below describes a position as one kind of question does, and says what the real game
makes of it. An answer, if one is given, must be the real game's.
"""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from tests.situation.tables import real_positions
from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import Reading, kinds_of
from tutor.engine.own import memory
from tutor.games.like.questions.buying import onlookers, purchases
from tutor.games.like.questions.countdown import Countdowns
from tutor.games.like.questions.declarations import Declaration, Scramble, order
from tutor.games.like.questions.payout import payout
from tutor.games.like.questions.walls import Walls
from tutor.games.like.rules import moves as like
from tutor.games.like.rules.effects import LoseFans
from tutor.games.like.rules.friends import at_the_goal
from tutor.games.like.rules.position import with_discussion
from tutor.games.phones.questions.unfollow import Circle, turn
from tutor.games.phones.rules import moves as phones
from tutor.games.phones.rules.pick import whose_turn


def after(game, *moves, position=None):
    """The position after these moves, or None if one is illegal."""
    position = position or game.now
    for move in moves:
        step = game.table.step(position, move, Random(0))
        if not step.legal:
            return None
        position = step.after
    return position


def legal(game, move):
    return after(game, move) is not None


def repeat(game, move, seat):
    counters = (memory.counter(f"times_this_{span}", move.word()) for span in ("round", "game"))
    this_round, this_game = (memory.times(game.now, what, seat) for what in counters)
    return "yes" if this_round else "unsure" if this_game else "no"


def role_of(p, seat):
    in_it = p.discussion and p.discussion.group_of(seat)
    return {p.troll: "troll", p.tagged: "tagged"}.get(seat, "ally" if in_it else "other")


def most_bought(game, seat, position):
    bought = ((n, after(game, like.Buy(by=seat, count=n), position=position)) for n in range(1, 13))
    return max((n + most_bought(game, seat, p) for n, p in bought if p), default=0)


def closed(game):
    return after(
        game, like.CountdownZero(), position=with_discussion(game.now, countdown=game.now.troll)
    )


def like_questions(game, rng):
    t, p = game.table, game.now
    seat, other = rng.sample(t.seats, 2)
    role, fans, count = role_of(p, seat), p.fans[seat], rng.randint(1, 4)
    if p.phase != "setup" and p.hands[seat] and not p.discussion:
        facts = {"phase": p.phase.replace("keyboard", "help"), "role": role}
        play = like.Play(by=seat, effects=())
        if p.phase != "keyboard":
            yield "play", facts | {"repeat": repeat(game, like.Play, seat)}, legal(game, play)
    if p.phase == "update" and (drew := after(game, like.Draw(by=seat))) and p.deck[4:]:
        facts = {"role": role, "hand": len(p.hands[seat]), "repeat": "unsure"}
        yield "hand-after", facts, len(drew.hands[seat])
    if p.phase == "discussion" and not p.discussion and other != p.troll:
        facts = {"role": role, "fans": fans, "target_fans": p.fans[other], "count": count}
        move = like.Challenge(by=seat, target=other, likes=count)
        yield "challenge", facts | {"repeat": "unsure"}, legal(game, move)
        if all(p.fans):
            facts = {"fans": p.fans[p.troll], "repeat": "unsure"}
            yield "skip", facts, legal(game, like.NextPhase(by=p.troll))
    if p.discussion:
        yield from discussion_questions(game, seat, other, count)
    if p.phase == "new_friends" and not at_the_goal(t, p) and fans < 13:
        launched = "yes" if seat in p.launched else "no" if p.launched else "skipped"
        facts = {"fans": fans, "launched": launched, "repeat": repeat(game, like.Buy, seat)}
        yield "buy", facts | {"wanted": count}, legal(game, like.Buy(by=seat, count=count))
        if not any(rule.effects and "buy" in rule.on for rule in t.rules):
            yield "most-friends", facts, most_bought(game, seat, p)
        if launched == "yes" and (bought := after(game, like.Buy(by=seat, count=count))):
            yield "change", facts | {"wanted": count}, bought.fans[seat]
    if p.phase == "help":
        facts = {"fans": fans, "again": "yes" if seat in p.done else "no", "repeat": "unsure"}
        yield "free-fan", facts, legal(game, like.TakeFan(by=seat))
    if (passed := after(game, like.PassKeyboard(by=p.troll or 0))) and passed.phase != "over":
        facts = {"seat": ",".join(t.players), "troll": t.players[p.troll]}
        yield "next-troll", facts, t.players[passed.troll]


def discussion_questions(game, seat, other, count):
    p, d = game.now, game.now.discussion
    role, side = role_of(p, seat), d.side_of(seat)
    if p.answer_due or not d.answered or d.asked is not None or d.countdown is not None:
        return
    facts = {"role": role, "fans": p.fans[seat], "count": count}
    again = "unsure" if role == "tagged" else repeat(game, like.Launch, seat)
    yield "launch", facts | {"repeat": again}, legal(game, like.Launch(by=seat, likes=count))
    counted = "own" if seat in d.broken else "no"
    facts = {"role": role, "counted": counted, "repeat": "unsure"}
    yield "countdown", facts, legal(game, like.Countdown(by=seat))
    if side is None:
        return
    likes = {"likes": d.likes(side), "rival_likes": d.likes(1 - side)}
    likes["side"] = ("troll", "tagged")[side]
    facts = likes | {"role": role, "repeat": repeat(game, like.WhatsUp, seat)}
    yield "whats-up", facts, legal(game, like.WhatsUp(by=seat))
    allies, wall = d.on_side(side)[1:], d.size(1 - side)
    promised = sum(ally.reward for ally in allies)
    if role != "ally" and d.side_of(other) is None and p.on_wall(seat):
        moves = [like.Ally(by=seat, helper=other, likes=count, reward=n) for n in range(wall + 2)]
        facts = {"role": role, "fans": p.fans[seat], "target_fans": p.fans[other], "count": count}
        if wall > promised:
            facts |= {"allies": len(allies), "repeat": "unsure"}
            yield "recruit", facts, any(legal(game, move) for move in moves)
        rewards = [move.reward for move in moves if legal(game, move)]
        facts = {"rival_wall": wall, "promised": promised, "repeat": "unsure"}
        if rewards and len(allies) == bool(promised):
            yield "most-reward", facts, max(rewards)
            yield "reward", facts | {"reward": count}, count in rewards
    if (paid := closed(game)) and p.on_wall(seat) and promised <= wall:
        won = paid.discussion_winner == d.groups[side].seat
        yield "wins", likes, won
        facts = {"won": "yes" if won else "no", "own_wall": p.on_wall(seat), "rival_wall": wall}
        facts |= {"role": role, "promised": promised, "reward": d.group_of(seat).reward}
        yield "fans-after", facts | {"fans": p.fans[seat]}, paid.fans[seat]
        collected = max(0, paid.fans[seat] - p.fans[seat])
        yield "ally-home" if role == "ally" else "takes-home", facts, collected


def phones_questions(game, rng):
    t, p = game.table, game.now
    seat, other = rng.sample(t.seats, 2)
    role = "influencer" if seat == p.influencer else "other"
    if p.phase == "respond" and p.challenge != "upgrade" and seat not in p.responded | p.sat_out:
        facts = {"role": role, "challenge": p.challenge, "repeat": "unsure"}
        yield "responds", facts, legal(game, phones.Respond(by=seat))
        if legal(game, phones.Respond(by=seat)) and seat != p.influencer:
            facts = {"repeat": repeat(game, phones.SitOut, seat)}
            yield "sit-out", facts, legal(game, phones.SitOut(by=seat))
    if p.phase != "decide":
        return
    by = whose_turn(t, p)
    if p.challenge == "unfollow" and len(p.face_up) > 2 and other in p.face_up:
        facts = {"whom": "self" if other == by else "other", "phones": len(p.face_up)}
        facts |= {"own": "up" if by in p.face_up else "down", "repeat": "unsure"}
        yield "unfollow", facts, legal(game, phones.Unfollow(by=by, target=other))
    won = after(game, phones.Award(target=seat) if by is None else phones.Pick(by=by, target=seat))
    if won and not p.held:
        facts = {"cards": p.cards[seat], "won": "yes", "upgrades": p.upgrades}
        yield "score", facts, won.cards[seat]
        yield "has-won", facts, seat in won.winners
        yield "takes", facts, max(0, won.cards[seat] - p.cards[seat])
        if won.phase != "over":
            facts = {"seat": ",".join(t.players), "influencer": t.players[p.influencer]}
            yield "next-influencer", facts, t.players[won.influencer]


def check_ask(key, seed):
    answered = Counter()
    for game, rng in real_positions(key, seed, 70):
        for kind, facts, truth in {"like": like_questions, "phones": phones_questions}[key](
            game, rng
        ):
            if rng.random() < 0.75:
                continue
            # A fact with a default is shown as assumed, and so cannot be hidden.
            defaults = kinds_of(key).kinds[kind].defaults
            hidden = [name for name, usual in defaults.items() if not usual and rng.random() < 0.2]
            known = {"round": game.now.round, "players": len(game.players)}
            known = {name: value for name, value in known.items() if rng.random() < 0.5}
            told = {
                k: str(v) for k, v in (known | facts).items() if k not in hidden or k == "count"
            }
            answer = Worked(Reading(kind, told), game.setup.house).answer
            answered[answer is not None] += 1
            right = {True: "yes", False: "no"}[truth] if type(truth) is bool else str(truth)
            assert answer in (None, right), (
                kind,
                told,
                game.now,
                game.setup.house,
            )
    return answered


@pytest.mark.parametrize("game", ["like", "phones"])
def test_ask_agrees_with_the_real_game(game):
    answered = sum((check_ask(game, seed) for seed in range(24)), Counter())
    assert answered[True] > max(35, answered[False] / 2)


def walls_of(game):
    p, walls = game.now, Walls()
    for group in p.discussion.groups[2:]:
        walls.add_ally(group.side)
    for stake, group in zip(walls.stakes, p.discussion.groups, strict=True):
        stake.likes, stake.losers, stake.reward = group.likes, group.losers, group.reward
        stake.hand, stake.friends = p.fans[group.seat], p.friends[group.seat]
        walls.typed[stake.role] = game.players[group.seat]
    others = onlookers(len(game.players) - len(walls.stakes))
    out = [seat for seat in game.table.seats if p.discussion.group_of(seat) is None]
    for stake, seat in zip(others, out, strict=True):
        stake.hand, stake.friends = p.fans[seat], p.friends[seat]
        walls.typed[stake.role] = game.players[seat]
    return walls, others


def like_rulings(game, rng):
    p, house, seats = game.now, game.setup.house, game.players
    d = p.discussion
    if not d or not d.answered or not all(g.size for g in d.groups) or rng.random() < 0.7:
        return
    walls, others = walls_of(game)
    told = {"round": str(p.round), "players": str(len(seats))} if rng.random() < 0.5 else {}
    # An Ally's Fans are entered as one Launch, and a Wall as it was when each promise was made.
    is_as_entered = not any(
        r.kind == "waive" or "change_wall" in str(r.effects) for r in house.rules
    )
    if (paid := closed(game)) and is_as_entered:
        ruled = payout(walls, house, told, others=rng.choice([None, others]))
        real = {seats[g.seat]: paid.fans[g.seat] - p.fans[g.seat] for g in d.groups}
        yield ruled, {share.name: share.collects for share in ruled.shares.values()}, real
        buying = after(game, like.NextPhase(by=p.troll), position=replace(paid, owed_cards=()))
        if (
            buying
            and max(buying.fans) < 13
            and not any("buy" in r.on and r.effects for r in house.rules)
        ):
            ruled = purchases(walls, others, house, told)
            real = {name: most_bought(game, seat, buying) for seat, name in enumerate(seats)}
            yield ruled, {purse.name: purse.most for purse in ruled.purses.values()}, real
    if d.countdown is None and game.table.options.broken_countdown == "spent":
        mains = [p.troll, p.tagged]
        ruled = Countdowns(broken=[mains.index(seat) for seat in d.broken]).ruling(house)
        yield ruled, ruled.may_start, tuple(legal(game, like.Countdown(by=seat)) for seat in mains)
    if p.hands[p.tagged] and p.fans[p.troll] and d.countdown is None and d.asked is None:
        theft = like.Play(by=p.tagged, target=p.troll, effects=(LoseFans(who=p.troll, count=999),))
        moves = [(Declaration("play", 1, effect="lose_fans"), theft)]
        moves.insert(
            rng.randint(0, 1), (Declaration("launch", 0), like.Launch(by=p.troll, losers=1))
        )
        ruled = order(Scramble([declared for declared, _ in moves]), house)
        step = game.table.step(p, like.Queue(moves=tuple(move for _, move in moves)), Random(0))
        real = step.legal and sum(event.clause.ruling == "fizzle" for event in step.events)
        yield ruled, bool(ruled.steps) and sum(one.fizzles for one in ruled.steps), real


def phones_rulings(game, rng):
    p, log = game.now, game.log
    if p.phase != "decide" or p.challenge != "unfollow":
        return
    moves = [verdict.step.move for verdict in log if verdict.step.before.round == p.round]
    circle = Circle(len(game.players), p.influencer, set(p.sat_out))
    circle.unfollowed = [move.target for move in moves if isinstance(move, phones.Unfollow)]
    circle.typed = dict(zip(circle.roles, game.players, strict=True))
    if len(p.sat_out) == sum(isinstance(move, phones.SitOut) for move in moves):
        ruled = turn(
            circle, game.setup.house, {"round": str(p.round)} if rng.random() < 0.5 else {}
        )
        yield ruled, ruled.seat, whose_turn(game.table, p)


def check_rulings(key, seed):
    answered = Counter()
    for game, rng in real_positions(key, seed, 70):
        for ruled, ours, real in {"like": like_rulings, "phones": phones_rulings}[key](game, rng):
            answered[ruled.grounds is not None] += 1
            assert ruled.grounds is None or ours == real, (ruled, game.now, game.setup.house)
    return answered


@pytest.mark.parametrize(("game", "games"), [("like", 15), ("phones", 60)])
def test_quick_rulings_agree_with_the_real_game(game, games):
    answered = sum((check_rulings(game, seed) for seed in range(games)), Counter())
    assert answered[True] > 15
