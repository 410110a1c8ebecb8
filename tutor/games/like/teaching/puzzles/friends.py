"""Puzzles about buying Friends and winning the game."""

from dataclasses import replace
from random import Random

from tutor.engine.table import Step
from tutor.engine.words import counted, listed
from tutor.learn.puzzles.draft import (
    Draft,
    first_allowed,
    holding,
    kind,
    may,
    naming,
    outcome,
    whether,
)
from tutor.learn.puzzles.scene import Scene, options_at
from ...rules import moves as m
from ...rules.friends import BOUGHT, winners
from ...rules.position import Position
from .scenes import cast, flips, go_shopping, open_discussion, stage, troll_first


@kind("like.friends.eligible", "like.friends.cost")
def buying(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng)
    side = rng.randrange(2)
    winner, loser, other = seats[side], seats[1 - side], seats[2]
    cost = options_at(scene.house, len(seats)).friend_cost
    left = cost * rng.choices(range(4), (1, 2, 6, 1))[0] + rng.randrange(cost)
    fans = troll_first(side, rng.randint(4, 6), 1 + left)
    scene = stage(rng, scene, seats, fans=[*fans, cost + rng.randint(0, 3)], friends=[0, 0])
    open_discussion(scene, seats, *troll_first(side, (2, rng.randint(0, 1)), flips(rng, 1)))
    names, part = scene.names, "stayed out"
    if rng.random() < 0.3:
        scene.play(m.Ally(by=winner, helper=other, likes=1, reward=1))
        part = f"Launched as {names[winner]}'s Ally"
    go_shopping(scene, seats[0])
    name, held = names[loser], scene.position.fans
    purchases = {f"{name} can buy {n}": [m.Buy(by=loser, count=n)] for n in (3, 2, 1)}

    def change(step: Step[Position]) -> str:
        paid = next(event.facts for event in step.events if event.clause is BOUGHT)
        bought, left = counted(paid["count"], "Friend"), held[loser] - paid["price"]
        funds = counted(held[loser], "Fan")
        return f"{bought}: {funds} at {cost} a Friend, with {left or 'none'} left over."

    return Draft(
        scene,
        f"{name} Launched, lost the Discussion, and has {holding(held[loser], 'Fan')} left. "
        f"{names[other]} {part}, and has {holding(held[other], 'Fan')}. Now it is New Friends.",
        first_allowed(
            scene,
            ("like.friends.cost", "like.friends.eligible"),
            f"How many Friends can {name} buy?",
            purchases,
            f"{name} can buy none",
            change,
        ),
        may(scene, "like.friends.eligible", m.Buy(by=other), "buy one", "buy"),
        recall="friend_cost",
        pieces=("Fan", "Friend"),
    )


@kind("like.end.trigger", "like.friends.no-cards")
def ending(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng, 7, 8) if rng.random() < 0.6 else cast(rng)
    troll, other = seats[0], rng.choice(seats[1:])
    options = options_at(scene.house, len(seats))
    short = rng.choice((1, 1, 1, 1, 2) if len(seats) > 6 else (1, 2, 2))
    friends = max(0, options.friends_to_end - short)
    fans = options.friend_cost + rng.randint(1, 3)
    scene = stage(rng, scene, seats, fans=[fans], friends=[friends])
    open_discussion(scene, seats, (2, 0), flips(rng, 1))
    go_shopping(scene, troll)
    script = [m.Buy(by=troll), m.NextPhase(by=troll)]
    purchase = scene.trial(script[0])
    scene.assume(purchase.legal)
    text, yes, no = "Will that end the game?", "the game ends", "the game goes on"
    ends = whether("like.end.trigger", text, script, lambda s: s.after.phase == "over", yes, no)
    if purchase.after.phase == "over":
        ends = replace(ends, proof=script[:1])
    return Draft(
        scene,
        f"It is New Friends at a table of {len(seats)}. {scene.names[troll]} has "
        f"{holding(friends, 'Friend')} and is about to buy {'another' if friends else 'one'}. "
        "Nobody else will buy.",
        ends,
        may(scene, "like.friends.no-cards", m.Play(by=other), "play a Post card first", "play"),
        recall="timer_only" if options.timer_only else "friends_to_end",
        pieces=("Friend", "card"),
    )


# A lower goal leaves no room for the leaders to differ before the game has ended.
@kind(
    "like.end.winner", "like.goal", "like.timer", unless=lambda options: options.friends_to_end < 3
)
def winner(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng)
    most = min(3, options_at(scene.house, len(seats)).friends_to_end - 1)
    friends = [rng.randint(most - 1, most) for _ in range(2)]
    friends += [rng.randint(0, most - 2) for _ in seats[2:]]
    fans = [*rng.sample(range(1, 6), 2), rng.randint(7, 9)]
    parts = rng.sample(range(3), 3)  # so that the Troll is not always a leader
    fans = [fans[n] for n in parts]
    friends[:3] = [friends[n] for n in parts]
    scene = stage(rng, scene, seats, "keyboard", fans=fans, friends=friends)
    scene.play(m.TimerEnds())
    first, second, richest = (seats[parts.index(n)] for n in range(3))

    def won(*people: int) -> str:
        names = listed(sorted(scene.names[seat] for seat in people))
        return names if people[1:] else naming(people[0], names)

    return Draft(
        scene,
        "This game is played to a timer, which has rung. The last round has just finished, "
        "with the Fans and Friends that you see.",
        outcome(
            ("like.end.winner", "like.goal", "like.timer"),
            "Who wins the game?",
            [m.PassKeyboard(by=seats[0])],
            lambda p: won(*winners(p)),
            (won(first), won(second), won(first, second), won(richest)),
        ),
        pieces=("Fan", "Friend"),
    )
