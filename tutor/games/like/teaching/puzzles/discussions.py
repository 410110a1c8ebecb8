"""Puzzles about a Discussion: opening it, ending it and winning it."""

from random import Random

from tutor.engine.fields import Move
from tutor.engine.table import Step
from tutor.engine.words import counted
from tutor.learn.puzzles.draft import (
    Draft,
    PuzzleQuestion,
    first_allowed,
    holding,
    kind,
    may,
    naming,
    outcome,
    whether,
)
from tutor.learn.puzzles.scene import Scene
from ...rules import moves as m
from ...rules import view
from ...rules.effects import EndDiscussion
from ...rules.position import KEYBOARD, TAG_WALL, WALLS, Position
from .scenes import cast, flips, open_discussion, stage, troll_first


@kind("like.discussion.result", "like.payout.winners")
def result(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng)
    likes = rng.randint(1, 3)
    keyboard = (likes, rng.randint(0, 3))
    tag_wall = (max(1, likes + rng.choice((-1, 0, 0, 1, 1))), rng.randint(0, 3))
    fans = [sum(wall) + rng.randint(0, 2) for wall in (keyboard, tag_wall)]
    scene = stage(rng, scene, seats, fans=fans)
    open_discussion(scene, seats, keyboard, tag_wall)
    scene.play(m.Countdown(by=rng.choice(seats[:2])))
    troll, rival = (scene.names[seat] for seat in seats[:2])

    def wins(seat: int, fans: int) -> str:
        return naming(seat, f"{scene.names[seat]} wins and takes {counted(fans, 'Fan')}")

    def read(p: Position) -> str:
        assert p.discussion_winner is not None
        return wins(p.discussion_winner, p.winnings[p.discussion_winner])

    def taken(step: Step[Position]) -> str:
        walls = step.before.live
        side = KEYBOARD if seats[0] in step.after.lost else TAG_WALL
        size, likes = walls.size(side), walls.likes(side)
        flipped = view.flips(likes, size - likes)
        return f"{counted(size, 'Fan')}: the {flipped} on the {WALLS[side]}."

    pools = ((seats[0], tag_wall), (seats[1], keyboard))
    return Draft(
        scene,
        f"{troll} is the Troll, and has Challenged {rival}. The Countdown reaches zero "
        "with the Walls as you see them.",
        outcome(
            ("like.discussion.result", "like.payout.winners"),
            "Who wins, and how many Fans do they take from the other Wall?",
            [m.CountdownZero()],
            read,
            [
                *(wins(seat, sum(wall)) for seat, wall in pools),
                *(wins(seat, wall[0] if wall[1] else wall[0] + 1) for seat, wall in pools),
            ],
            taken,
        ),
        pieces=("Fan",),
    )


@kind("like.challenge.accept", "like.cards.any-time", "like.alliance.terms")
def tagged(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng)
    troll, rival, other = seats[:3]
    bid = rng.randint(2, 4)
    scene = stage(rng, scene, seats, fans=[bid + rng.randint(0, 2), bid + rng.randint(0, 2)])
    likes, losers = flips(rng, bid)
    scene.play(m.Challenge(by=troll, target=rival, likes=likes, losers=losers))
    names = scene.names
    answers = {holding(n, "Fan"): [m.Launch(by=rival, losers=n)] for n in (0, 1, bid)}
    fewest = f"What is the least {names[rival]} can Launch in answer?"
    if rng.random() < 0.7:
        aside = may(scene, "like.cards.any-time", m.Play(by=other), "play a card now", "play")
    else:
        join = m.Launch(by=other, likes=1)
        aside = may(scene, "like.alliance.terms", join, "Launch a Fan uninvited", "Launch")
    return Draft(
        scene,
        f"{names[troll]} Challenges {names[rival]} with {bid} Fans. "
        f"{names[rival]} would rather not risk any. {names[other]} is only watching.",
        first_allowed(scene, "like.challenge.accept", fewest, answers),
        aside,
        pieces=("Fan", "card"),
    )


@kind("like.countdown.break")
def countdown(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng)
    scene = stage(rng, scene, seats)
    open_discussion(scene, seats, flips(rng, rng.randint(1, 2)), flips(rng, rng.randint(1, 2)))
    counter, rival = rng.sample(seats[:2], 2)
    scene.play(m.Countdown(by=counter))
    ways: list[tuple[str, str, Move]] = [
        ("Launching a Fan", "a Launch", m.Launch(by=rival, likes=1)),
        ("using a Superpower", "a Superpower", m.Activate(by=rival, effects=())),
        ("playing a card", "a card", m.Play(by=rival, effects=())),
    ]

    def stopped(step: Step[Position]) -> bool:
        return step.after.live.countdown is None

    def stops(doing: str, thing: str, move: Move) -> PuzzleQuestion:
        text, yes, no = f"Would {doing} stop it?", f"{thing} stops it", f"{thing} does not stop it"
        return whether("like.countdown.break", text, [move], stopped, yes, no)

    return Draft(
        scene,
        f"{scene.names[counter]}'s Countdown is running, and {scene.names[rival]} wants more time.",
        *(stops(*way) for way in rng.sample(ways, 2)),
        pieces=("Fan", "card"),
    )


@kind("like.declare.order", "like.declare.atomic", "like.web.help")
def race(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng)
    walls = [flips(rng, rng.randint(1, 3)) for _ in range(2)]
    side, count = rng.randrange(2), rng.randint(2, 3)
    left = troll_first(side, count + rng.randint(0, 2), 0)
    fans = [sum(wall) + n for wall, n in zip(walls, left, strict=True)]
    scene = stage(rng, scene, seats, fans=fans)
    open_discussion(scene, seats, *walls)
    raiser, broke = seats[side], seats[1 - side]
    likes, losers = flips(rng, count)
    moves = (
        m.Launch(by=raiser, likes=likes, losers=losers),
        m.Play(by=broke, effects=(EndDiscussion(),)),
    )
    name, other = scene.names[raiser], scene.names[broke]
    return Draft(
        scene,
        f"{name} declares a Launch of {count} Fans. Just after, {other}, whose Fans are all on "
        "the Wall, declares a card that ends the Discussion.",
        whether(
            ("like.declare.order", "like.declare.atomic"),
            f"Do {name}'s Fans land?",
            [m.Queue(moves=moves)],
            lambda step: any(event.clause.kind == "launched" for event in step.events),
            "the Fans land",
            "the Launch is cancelled",
        ),
        may(
            scene,
            "like.web.help",
            m.TakeFan(by=broke),
            "take a free Fan before it ends",
            "take one",
        ),
        pieces=("Fan", "card"),
    )


@kind(
    "like.discussion.no-fans", "like.challenge.once", "like.challenge.launch", "like.launch.supply"
)
def targets(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng, 4)
    troll, poor, rich, other = seats[:4]
    own = rng.randint(2, 4)
    scene = stage(rng, scene, seats, fans=[own, rng.randint(0, 1)])
    names, bid = scene.names, own + rng.choice((-1, 0, 1, 1))

    def challenge(by: int, target: int, fans: int, *rules: str) -> PuzzleQuestion:
        move = m.Challenge(by=by, target=target, likes=fans)
        what = f"Challenge {names[target]} with {counted(fans, 'Fan')}"
        return may(scene, rules, move, what, what)

    second = [
        challenge(troll, rich, bid, "like.launch.supply", "like.challenge.launch"),
        challenge(other, rich, 1, "like.challenge.once"),
    ]
    return Draft(
        scene,
        f"The Discussion phase begins. {names[troll]} is the Troll, with {own} Fans. "
        f"{names[poor]} has {holding(scene.position.fans[poor], 'Fan')}.",
        challenge(troll, poor, 1, "like.discussion.no-fans"),
        rng.choices(second, (2, 1))[0],
        pieces=("Fan",),
    )
