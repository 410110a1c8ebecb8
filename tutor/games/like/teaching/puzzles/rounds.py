"""Puzzles about setup, and the start and end of a round."""

from random import Random

from tutor.engine.table import Step
from tutor.engine.words import counted
from tutor.learn.puzzles.draft import (
    Draft,
    allowed,
    first_allowed,
    holding,
    kind,
    may,
    naming,
    outcome,
)
from tutor.learn.puzzles.scene import Scene, options_at
from ...rules import moves as m
from ...rules.position import Position
from ...rules.start import Given
from ...rules.update import DREW, share
from .scenes import cast, stage

# With bigger hands than this, the deck could run out and change the answer.
_BIGGEST_HAND = 10


@kind(
    "like.update.draw",
    "like.update.hand-limit",
    "like.discussion.optional",
    unless=lambda options: options.hand_limit > _BIGGEST_HAND,
)
def update(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng, 3, 5)
    limit = options_at(scene.house, len(seats)).hand_limit
    troll, held = seats[0], rng.choice((0, 0, 1, 1, min(2, limit - 1), limit))
    drawer = troll if rng.random() < 0.4 else (troll + 1) % len(seats)
    hands = [held if seat == drawer else rng.randint(1, 2) for seat in seats]
    scene = stage(rng, scene, seats, "update", hands=hands)
    draws = [m.Draw(by=seat) for seat in scene.table.clockwise_from(troll)]
    if drawer != troll:
        scene.play(draws.pop(0))
    name, boss = scene.names[drawer], scene.names[troll]

    def room(step: Step[Position]) -> str:
        due = share(scene.table, step.before, drawer)
        drawn = sum(event.facts["count"] for event in step.events if event.clause is DREW)
        total = holding(drawn, "card").capitalize()
        if drawn < due:
            return f"{total}: a share of {due}, less {due - drawn} that the hand has no room for."
        whose = "the Troll's share" if drawer == troll else "the share of everyone but the Troll"
        return f"{total}: {whose}, however few they hold."

    return Draft(
        scene,
        f"It is Update, and {boss} is the Troll. {name} is next to draw, holds "
        f"{holding(held, 'card')} and discards nothing first.",
        first_allowed(
            scene,
            ("like.update.draw", "like.update.hand-limit"),
            f"How many cards does {name} draw?",
            {f"{name} draws {n or 'none'}": [m.Draw(by=drawer, count=n)] for n in range(limit + 2)},
            working=room,
        ),
        allowed(
            "like.discussion.optional",
            f"Afterwards, must {boss} Challenge someone?",
            [*draws, m.NextPhase(by=troll), m.NextPhase(by=troll, to="new_friends")],
            "a Challenge is optional",
            "a Challenge is required",
        ),
        recall="hand_limit",
        pieces=("card",),
    )


@kind("like.web.help", "like.round.next-troll")
def round_end(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng, 4)
    troll, poor = seats[:2]
    held = rng.choice((0, 1, 1, 2))
    fans = [rng.randint(4, 6), held, *(rng.randint(4, 7) for _ in seats[2:])]
    scene = stage(rng, scene, seats, "help", fans=fans)
    names, go_on = scene.names, m.NextPhase(by=troll)
    passes = {
        naming(seat, f"{names[seat]} is the next Troll"): [
            go_on,
            m.PassKeyboard(by=troll, target=seat),
        ]
        for seat in seats[1:]
    }
    return Draft(
        scene,
        f"{names[troll]} is the Troll, and announces Help from the Web. {names[poor]} is the "
        f"poorest, with {holding(held, 'Fan')}.",
        may(scene, "like.web.help", m.TakeFan(by=poor), "take a free Fan", "take one"),
        first_allowed(scene, "like.round.next-troll", "Who is the next Troll?", passes),
        pieces=("Fan",),
    )


# With fewer Fans, three players cannot all keep different numbers.
@kind(
    "like.setup.fans", "like.setup.troll", "like.launch.flip", unless=lambda o: o.starting_fans < 3
)
def setup(rng: Random, scene: Scene) -> Draft:
    last, poor, *others = cast(rng, 3, 5)
    scene = scene.begun(len(others) + 2, Given(phase="setup"), rng)
    size = scene.table.options.starting_fans
    likes = rng.choice((1, 3)) if size > 3 else 1
    for seat in (poor, *others):
        kept = 2 if seat == poor else rng.randint(3, size)
        scene.play(m.SetupLaunch(by=seat, likes=kept, losers=size - kept))
    names, script = scene.names, [m.SetupLaunch(by=last, likes=likes, losers=size - likes)]

    def keeps(fans: int) -> str:
        return f"{names[last]} keeps {fans}"

    def is_troll(seat: int) -> str:
        return naming(seat, f"{names[seat]} is Troll")

    def starts(p: Position) -> str:
        assert p.troll is not None
        return is_troll(p.troll)

    return Draft(
        scene,
        f"The game is being set up. {names[last]} is the last to Launch for starting Fans, and "
        f"flips {counted(likes, 'Like')} and {counted(size - likes, 'Loser')}.",
        outcome(
            ("like.setup.fans", "like.launch.flip"),
            f"How many Fans does {names[last]} keep?",
            script,
            lambda p: keeps(p.fans[last]),
            [keeps(size if size == 2 * likes else rng.choice((size, size - likes)))],
            ("fans", last),
        ),
        outcome(
            "like.setup.troll",
            "Who is the first Troll?",
            script,
            starts,
            [is_troll(seat) for seat in rng.sample((last, poor, others[0]), 3)],
        ),
        pieces=("Fan", "Like", "Loser"),
    )
