"""Puzzles about who responds and who judges."""

from random import Random

from tutor.engine.explain import AnyTable
from tutor.games.phones import RULESET
from tutor.games.phones.moves import Award, Draw, Pick, Respond
from tutor.games.phones.position import CHALLENGES, Challenge
from tutor.games.phones.start import Given
from tutor.learn.puzzles.phones.faults import keenest
from tutor.learn.puzzles.phones.scenes import cast, reveal, table
from tutor.learn.puzzles.question import Draft, Question, allowed, first_allowed
from tutor.learn.puzzles.scene import Scene, run
from tutor.learn.puzzles.syllabus import kind


@kind("phones.like.respond phones.unfollow.respond phones.download.respond")
def responding(rng: Random) -> Draft:
    seats = cast(rng)
    cards = {seat: rng.randint(0, 3) for seat in seats}
    given = Given(round=sum(cards.values()) + 1, influencer=seats[0], cards=cards)
    # No card is drawn yet, because the picture would show who is thinking of a response.
    scene = Scene(RULESET, len(seats), given, rng)
    name = scene.names[seats[0]]

    def responds(challenge: Challenge, text: str) -> Question:
        script = [Draw(by=seats[0], type=challenge), Respond(by=seats[0])]
        card, rule = challenge.title(), f"phones.{challenge}.respond"
        text = text.format(CHALLENGES[challenge])
        return allowed(scene, rule, text, script, f"{card}: yes", f"{card}: no")

    types: list[Challenge] = ["like", "unfollow", "download"]
    first, second = rng.sample(types, 2)
    return Draft(
        scene,
        f"{name} is the Influencer, and is about to draw.",
        responds(first, f"Does {name} respond too if it is {{}}?"),
        responds(second, "And if it is {}?"),
    )


@kind("phones.like.judge phones.influencer.next")
def judging(rng: Random) -> Draft:
    seats = cast(rng, 4)
    scene = reveal(table(rng, seats, "like"))
    names, judge, fastest = scene.names, seats[0], keenest(scene.table, scene.position)
    popular = rng.choice([seat for seat in seats[1:] if seat != fastest])
    favourite = rng.choice(seats[1:])
    wanted = dict.fromkeys((favourite, fastest, popular))
    picks = {f"{names[seat]} wins": [Pick(by=judge, target=seat)] for seat in wanted}

    def next_to_draw(t: AnyTable) -> str:
        steps = (run(t, scene.position, script) for script in picks.values())
        return f"{names[next(step for step in steps if step.legal).after.influencer]} draws"

    return Draft(
        scene,
        f"On this Like card {names[fastest]} responded first, and {names[popular]} got the "
        f"biggest laugh. {names[judge]}, the Influencer, prefers {names[favourite]}'s response.",
        first_allowed(scene, "phones.like.judge", "Who wins the card?", picks),
        Question(
            "phones.influencer.next",
            "Who draws next?",
            next_to_draw,
            [f"{names[seat]} draws" for seat in (favourite, seats[-1])],
            picks[f"{names[favourite]} wins"],
        ),
    )


@kind("phones.dispute phones.download.winner")
def tie(rng: Random) -> Draft:
    seats = cast(rng, 4)
    scene = reveal(table(rng, seats, "download"))
    names, tied = scene.names, tuple(rng.sample(seats[1:], 2))
    deciders = {
        names[seat]: [Award(by=seat, target=tied[0], tied=tied)]
        for seat in rng.sample(seats, len(seats))
    }
    return Draft(
        scene,
        f"{names[tied[0]]} and {names[tied[1]]} meet this Download's challenge equally well.",
        first_allowed(
            scene, "phones.dispute phones.download.winner", "Who decides the winner?", deciders
        ),
    )
