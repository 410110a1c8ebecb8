"""Puzzles about Alliances and promises."""

from random import Random

from tutor.engine.table import Step
from tutor.engine.words import counted
from tutor.learn.puzzles.draft import (
    Draft,
    PuzzleQuestion,
    first_allowed,
    kind,
    may,
    naming,
    whether,
)
from tutor.learn.puzzles.scene import Scene
from ...rules import moves as m
from ...rules.alliances import promised
from ...rules.position import Position
from .scenes import cast, flips, open_discussion, stage, troll_first

_ANOTHER = ("Launch another Fan", "Launch")


@kind(
    "like.alliance.reward-limit",
    "like.alliance.no-raise",
    "like.launch.raise",
    "like.alliance.cards",
)
def recruiting(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng, 4)
    side = rng.randrange(2)
    main, rival, ally, helper = seats[side], seats[1 - side], seats[2], seats[3]
    # Only Likes on the other Wall: whether its Losers can be promised is a ruling of ours.
    own, theirs = flips(rng, rng.randint(1, 2)), (rng.randint(2, 4), 0)
    fans = troll_first(side, sum(own) + rng.randint(1, 5), theirs[0] + rng.randint(1, 2))
    scene = stage(rng, scene, seats, fans=fans)
    open_discussion(scene, seats, *troll_first(side, own, theirs))
    scene.play(m.Ally(by=main, helper=ally, losers=1, reward=1))
    names = scene.names
    offers = {
        counted(n, "Fan"): [m.Ally(by=main, helper=helper, likes=1, reward=n)]
        for n in range(6, 0, -1)
    }
    asides = [
        may(scene, "like.alliance.no-raise", m.Launch(by=ally, likes=1), *_ANOTHER),
        may(scene, "like.launch.raise", m.Launch(by=rival, likes=1), *_ANOTHER),
        may(scene, "like.alliance.cards", m.Play(by=ally), "still play a card", "play"),
    ]

    def unpromised(step: Step[Position]) -> str:
        walls = step.before.live
        pool, owed = walls.size(1 - side), promised(walls, side)
        left = counted(pool - owed, "Fan")
        return f"{left}: the {pool} on the other Wall, less {owed} already promised."

    text = f"What is the biggest reward {names[main]} can promise {names[helper]} outright?"
    return Draft(
        scene,
        f"{names[main]} is in a Discussion with {names[rival]}. {names[ally]} has joined as "
        f"{names[main]}'s Ally, for a reward of 1 Fan. {names[helper]} might join too.",
        first_allowed(scene, "like.alliance.reward-limit", text, offers, working=unpromised),
        rng.choices(asides, (4, 1, 1))[0],
        pieces=("Fan", "card"),
    )


@kind(
    "like.alliance.binding",
    "like.agreement.not-binding",
    "like.payout.losers",
    "like.alliance.own-fans",
)
def promises(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng, 5)
    side = rng.randrange(2)
    main, rival = seats[side], seats[1 - side]
    ally, partner, loser = seats[2:5]
    scene = stage(rng, scene, seats, fans=[rng.randint(5, 7), rng.randint(5, 7)])
    open_discussion(scene, seats, *troll_first(side, (3, 0), (2, 0)))
    scene.play(
        m.Ally(by=main, helper=ally, likes=rng.randint(1, 2), reward=1),
        m.Ally(by=rival, helper=loser, likes=1, losers=rng.randint(0, 1), reward=1),
    )
    agreed = scene.table.options.agreements
    if agreed:
        scene.play(m.Agree(by=main, partner=partner, fans=1))
    scene.play(m.Countdown(by=main))
    names = scene.names
    script = [m.CountdownZero(), m.NextPhase(by=seats[0])]
    owed = {  # by whether the Ally is paid, and whether the Agreement must be kept
        (True, False): naming(ally, f"only {names[ally]}"),
        (True, True): "both",
        (False, False): "neither",
        (False, True): naming(partner, f"only {names[partner]}"),
    }

    text, also = f"Whom must {names[main]} pay?", ""
    rules: tuple[str, ...] = ("like.alliance.binding",)
    if agreed:
        rules += ("like.agreement.not-binding",)
        also = f", and 1 to {names[partner]} by Gentlemen's Agreement"
    else:
        text = f"Must {names[main]} pay?"
        owed = {
            (True, False): f"{names[main]} must pay",
            (False, False): f"{names[main]} may refuse",
        }

    def who_is_paid(scene: Scene) -> str:
        moving_on = scene.trial(*script)
        return owed[moving_on.before.winnings[ally] > 0, agreed and not moving_on.legal]

    asked = loser if rng.random() < 0.7 else ally

    def refunded(step: Step[Position]) -> bool:
        return step.after.fans[asked] - step.after.winnings[asked] > step.before.fans[asked]

    return Draft(
        scene,
        f"{names[main]} promised 1 Fan to {names[ally]} in an Alliance{also}. {names[loser]} is "
        f"an Ally on the other side. {names[main]}'s side now wins.",
        PuzzleQuestion(
            rules,
            text,
            who_is_paid,
            tuple(owed.values()),
            script if agreed else script[:1],
            proofs={words: script[:1] for (paid, _), words in owed.items() if not paid},
        ),
        whether(
            "like.payout.losers" if asked == loser else "like.alliance.own-fans",
            f"Do the Fans that {names[asked]} Launched come back?",
            script[:1],
            refunded,
            f"{names[asked]}'s Fans come back",
            f"{names[asked]}'s Fans are lost",
        ),
        pieces=("Fan",),
    )
