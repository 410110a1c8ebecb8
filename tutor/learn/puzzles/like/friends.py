"""Puzzles about buying Friends and winning the game."""

from random import Random

from tutor.engine.words import listed
from tutor.games.like.friends import winners
from tutor.games.like.moves import Ally, Buy, NextPhase, PassKeyboard, Play, TimerEnds
from tutor.games.like.position import Position
from tutor.learn.puzzles.like.scenes import cast, flips, go_shopping, open_discussion, table
from tutor.learn.puzzles.question import Draft, first_allowed, may, outcome
from tutor.learn.puzzles.syllabus import kind


@kind("like.friends.eligible like.friends.cost")
def buying(rng: Random) -> Draft:
    seats = cast(rng)
    side = rng.randrange(2)
    winner, loser, other = seats[side], seats[1 - side], seats[2]
    order = -1 if side else 1
    fans = [rng.randint(3, 6), 1 + rng.choice((2, 4, 5, 6, 6, 7, 7, 8, 8, 9))]
    scene = table(rng, seats, fans=fans[::order], friends=[0, 0])
    open_discussion(scene, seats, *[(2, rng.randint(0, 1)), flips(rng, 1)][::order])
    names, part = scene.names, "stayed out"
    if rng.random() < 0.3:
        scene.play(Ally(by=winner, helper=other, likes=1, reward=1))
        part = f"Launched as {names[winner]}'s Ally"
    go_shopping(scene, seats[0])
    name, held = names[loser], scene.position.fans
    purchases = {f"{name} can buy {n}": [Buy(by=loser, count=n)] for n in (3, 2, 1)}
    return Draft(
        scene,
        f"{name} Launched, lost the Discussion, and has {held[loser]} Fans left. {names[other]} "
        f"{part}, and has {held[other]}. Now it is New Friends.",
        first_allowed(
            scene,
            "like.friends.cost like.friends.eligible",
            f"How many Friends can {name} buy?",
            purchases,
            f"{name} can buy none",
        ),
        may(scene, "like.friends.eligible", Buy(by=other), "buy one", "buy"),
    )


@kind("like.end.trigger like.friends.no-cards")
def ending(rng: Random) -> Draft:
    seats = cast(rng, 7, 8) if rng.random() < 0.6 else cast(rng)
    troll, other = seats[0], rng.choice(seats[1:])
    friends = rng.choice((1, 2, 2, 2, 2) if len(seats) > 6 else (2, 2, 3))
    scene = table(rng, seats, friends=[friends])
    open_discussion(scene, seats, (2, 0), flips(rng, 1))
    go_shopping(scene, troll)
    yes, no = "the game ends", "the game goes on"

    def read(p: Position) -> str:
        return yes if p.phase == "over" else no

    ordinal = ("second", "third", "fourth")[friends - 1]
    return Draft(
        scene,
        f"It is New Friends at a table of {len(seats)}. {scene.names[troll]} is about to buy a "
        f"{ordinal} Friend, and nobody else will buy.",
        outcome(
            scene,
            "like.end.trigger",
            "Will that end the game?",
            [Buy(by=troll), NextPhase(by=troll)],
            read,
            (yes, no),
        ),
        may(scene, "like.friends.no-cards", Play(by=other), "play a Post card first", "play"),
    )


@kind("like.end.winner like.goal like.timer")
def winner(rng: Random) -> Draft:
    seats = cast(rng)
    friends = [rng.randint(2, 3), rng.randint(2, 3), rng.randint(0, 1)]
    fans = [*rng.sample(range(1, 6), 2), rng.randint(7, 9)]
    parts = rng.sample(range(3), 3)  # so that the Troll is not always a leader
    scene = table(
        rng, seats, "keyboard", fans=[fans[n] for n in parts], friends=[friends[n] for n in parts]
    )
    scene.play(TimerEnds())
    first, second, richest = (seats[parts.index(n)] for n in range(3))

    def won(*people: int) -> str:
        return listed(sorted(scene.names[seat] for seat in people))

    return Draft(
        scene,
        "This table is playing to a timer, and it has rung. The last round is now finished, "
        "with the Fans and Friends that you see.",
        outcome(
            scene,
            "like.end.winner like.goal like.timer",
            "Who wins the game?",
            [PassKeyboard(by=seats[0])],
            lambda p: won(*winners(p)),
            (won(first), won(second), won(first, second), won(richest)),
        ),
    )
