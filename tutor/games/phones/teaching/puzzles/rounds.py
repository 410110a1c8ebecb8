"""Puzzles about who responds and who judges."""

from random import Random

from tutor.engine.table import Table
from tutor.learn.puzzles.question import Draft, PuzzleQuestion, allowed, first_allowed
from tutor.learn.puzzles.scene import Scene, run
from tutor.learn.puzzles.syllabus import kind
from tutor.learn.puzzles.tables import House
from ...rules.moves import Award, Draw, Pick, Respond
from ...rules.position import CHALLENGES, Challenge, Position
from ...rules.start import Given
from .faults import keenest
from .scenes import cast, reveal, scores, stage


@kind("phones.like.respond", "phones.unfollow.respond", "phones.download.respond")
def responding(rng: Random, house: House) -> Draft:
    seats = cast(rng)
    cards = scores(rng, house, seats)
    given = Given(round=sum(cards.values()) + 1, influencer=seats[0], cards=cards)
    # No card is drawn yet, because the picture would show who is thinking of a response.
    scene = Scene(house, len(seats), given, rng)
    name = scene.names[seats[0]]

    def responds(challenge: Challenge, text: str) -> PuzzleQuestion:
        script = [Draw(by=seats[0], type=challenge), Respond(by=seats[0])]
        card, rule = challenge.title(), f"phones.{challenge}.respond"
        text = text.format(CHALLENGES[challenge])
        return allowed(rule, text, script, f"{card}: yes", f"{card}: no")

    types: list[Challenge] = ["like", "unfollow", "download"]
    first, second = rng.sample(types, 2)
    return Draft(
        scene,
        f"{name} is the Influencer, and is about to draw.",
        responds(first, f"Does {name} respond too if it is {{}}?"),
        responds(second, "And if it is {}?"),
        recall="influencer_plays",
    )


@kind("phones.like.judge", "phones.influencer.next")
def judging(rng: Random, house: House) -> Draft:
    seats = cast(rng, 4)
    scene = reveal(stage(rng, house, seats, "like"))
    names, judge, fastest = scene.names, seats[0], keenest(seats[0], len(seats))
    popular = rng.choice([seat for seat in seats[1:] if seat != fastest])
    favourite = rng.choice(seats[1:])
    wanted = dict.fromkeys((favourite, fastest, popular))
    picks = {f"{names[seat]} wins": [Pick(by=judge, target=seat)] for seat in wanted}

    def successor(t: Table, p: Position) -> str:
        steps = (run(t, p, script) for script in picks.values())
        return f"{names[next(step for step in steps if step.legal).after.influencer]} is next"

    proof = picks[f"{names[favourite]} wins"]
    questions = [first_allowed(scene, "phones.like.judge", "Who wins the card?", picks)]
    if run(scene.table, scene.position, proof).after.phase != "over":
        others = [f"{names[seat]} is next" for seat in (favourite, seats[-1])]
        text = "Who is the next Influencer?"
        questions.append(PuzzleQuestion("phones.influencer.next", text, successor, others, proof))
    return Draft(
        scene,
        f"On this Like card {names[fastest]} responded first, and {names[popular]} got the "
        f"biggest laugh. {names[judge]}, the Influencer, prefers {names[favourite]}'s response.",
        *questions,
    )


@kind("phones.dispute", "phones.download.winner")
def tie(rng: Random, house: House) -> Draft:
    seats = cast(rng, 4)
    scene = reveal(stage(rng, house, seats, "download"))
    names, tied = scene.names, tuple(rng.sample(seats[1:], 2))
    deciders = {
        names[seat]: [Award(by=seat, target=tied[0], tied=tied)]
        for seat in rng.sample(seats, len(seats))
    }
    return Draft(
        scene,
        f"{names[tied[0]]} and {names[tied[1]]} meet this Download's challenge equally well.",
        first_allowed(
            scene, ("phones.dispute", "phones.download.winner"), "Who decides the winner?", deciders
        ),
    )
