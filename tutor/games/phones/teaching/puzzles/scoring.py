"""Puzzles about what a card scores, and when that wins the game."""

from random import Random

from tutor.engine.words import counted
from tutor.learn.puzzles.question import Draft, outcome
from tutor.learn.puzzles.scene import holding
from tutor.learn.puzzles.syllabus import kind
from tutor.learn.puzzles.tables import House
from ...rules.moves import Award, Complete, Draw, Hold, Respond, Reveal
from ...rules.position import Position
from .faults import keenest
from .scenes import cast, reveal, short_of_goal, stage


def _standing(cards: int, over: bool) -> str:
    return f"{counted(cards, 'card')}, {'which wins the game' if over else 'and play goes on'}"


# Where one card wins, someone who thinks that an Upgrade is won has no next round to ask about.
@kind("phones.upgrade.carry", "phones.goal", unless=lambda options: options.cards_to_win == 1)
def upgrade(rng: Random, house: House) -> Draft:
    seats = cast(rng)
    judge, best = seats[1], keenest(seats[0], len(seats))
    winner = rng.choice([seat for seat in seats if seat not in (judge, best)])
    cards = short_of_goal(house, seats, rng.choice((4, 3, 2, 2)))
    scene = stage(rng, house, seats, "upgrade", {winner: cards})
    names = scene.names
    responses = [Respond(by=seat) for seat in seats]
    # A Download, because its winner is a fact of the story under every belief.
    script = [
        *(Complete(), Draw(by=judge, type="download"), *responses),
        *(Reveal(), Award(target=winner)),
    ]
    return Draft(
        scene,
        f"Everyone does this Upgrade, and {names[best]} does it best. "
        f"{names[winner]}, who has {holding(cards, 'card')}, then wins the next round.",
        outcome(
            ("phones.upgrade.carry", "phones.goal"),
            f"How many cards does {names[winner]} have then, and is the game won?",
            script,
            lambda p: _standing(p.cards[winner], p.phase == "over"),
            [_standing(cards + n, over) for n in (2, 1) for over in (True, False)],
        ),
        recall="cards_to_win",
    )


@kind("phones.goal", "phones.round.winner")
def goal(rng: Random, house: House) -> Draft:
    seats = cast(rng)
    winner, upgrades = rng.choice(seats[1:]), rng.randint(0, 1)
    cards = short_of_goal(house, seats, rng.choice((3, 2, 1, 1)) + upgrades)
    scene = reveal(stage(rng, house, seats, "download", {winner: cards}, upgrades))
    name = scene.names[winner]
    waiting = " An Upgrade is waiting from the last round." if upgrades else ""
    return Draft(
        scene,
        f"{name} has {holding(cards, 'card')}, and wins this Download.{waiting}",
        outcome(
            ("phones.goal", "phones.round.winner"),
            f"How many cards does {name} have then, and is the game won?",
            [Award(target=winner)],
            lambda p: _standing(p.cards[winner], p.phase == "over"),
            [_standing(cards + n, over) for n in (1, 2) for over in (True, False)],
        ),
        recall="cards_to_win",
    )


@kind("phones.download.pending")
def slow_download(rng: Random, house: House) -> Draft:
    seats = cast(rng)
    holder, cards = seats[0], short_of_goal(house, seats, rng.randint(1, 4))
    scene = reveal(stage(rng, house, seats, "download", {holder: cards}))
    name, waits = scene.names[holder], "play waits until the card is won"

    def read(p: Position) -> str:
        if p.challenge:
            return waits
        ending = "which wins the game" if p.phase == "over" else "and play goes on"
        return f"{name}'s score is {p.cards[holder]}, {ending}"

    return Draft(
        scene,
        f"This Download will have no winner for {rng.choice(('ten', 'twenty'))} minutes or so. "
        f"{name}, the Influencer, has {holding(cards, 'card')}.",
        outcome(
            "phones.download.pending",
            "What happens in the meantime?",
            [Hold(by=holder)],
            read,
            ["the card is thrown away, and play goes on"],
        ),
    )
