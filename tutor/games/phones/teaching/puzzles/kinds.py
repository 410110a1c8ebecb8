"""The kinds of puzzle for Game of Phones, and the scenes that they are set in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from tutor.engine.words import counted
from tutor.learn.puzzles.draft import (
    Draft,
    PuzzleQuestion,
    Script,
    allowed,
    first_allowed,
    holding,
    kind,
    naming,
    outcome,
)
from tutor.learn.puzzles.scene import Scene, options_at
from ...rules import moves as m
from ...rules.pick import whose_turn
from ...rules.position import CHALLENGES, Challenge, Position
from ...rules.respond import waiting_for
from ...rules.rounds import at_the_goal
from ...rules.start import Given
from .faults import keenest

_ENDINGS = {True: "which wins the game", False: "and play goes on"}  # by whether it is over


def cast(rng: Random, least: int = 3, most: int = 6) -> list[int]:
    """Every seat of a table, clockwise from the Influencer."""
    size = rng.randint(least, most)
    first = rng.randrange(size)
    return [(first + n) % size for n in range(size)]


def short_of_goal(scene: Scene, seats: list[int], cards: int) -> int:
    """A score that is this many cards from winning, or 0 if the goal is nearer than that."""
    goal: int = options_at(scene.house, len(seats)).cards_to_win
    return max(0, goal - cards)


def stage(
    rng: Random,
    scene: Scene,
    seats: list[int],
    challenge: Challenge | None,
    cards: Mapping[int, int] | None = None,
    upgrades: int = 0,
) -> Scene:
    """A round with this card drawn, or none yet. Its responses, if it takes any, are revealed."""
    most = min(2, short_of_goal(scene, seats, 2))  # so that one more card does not win
    held = {seat: rng.randint(0, most) for seat in seats} | dict(cards or {})
    round_ = sum(held.values()) + upgrades + 1
    given = Given(round=round_, influencer=seats[0], cards=held, upgrades=upgrades)
    scene = scene.begun(len(seats), given, rng)
    scene.assume(not at_the_goal(scene.table, scene.position))
    if challenge:
        scene.play(m.Draw(by=seats[0], type=challenge))
    if challenge not in (None, "upgrade"):
        responses = [m.Respond(by=seat) for seat in waiting_for(scene.table, scene.position)]
        scene.play(*responses, m.Reveal())
    return scene


@kind("phones.like.respond", "phones.unfollow.respond", "phones.download.respond")
def responding(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng)
    # No card is drawn yet, because the picture would show who is thinking of a response.
    scene = stage(rng, scene, seats, None)
    name = scene.names[seats[0]]

    def responds(challenge: Challenge, text: str) -> PuzzleQuestion:
        script = [m.Draw(by=seats[0], type=challenge), m.Respond(by=seats[0])]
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
        pieces=("card",),
    )


@kind("phones.like.judge", "phones.influencer.next")
def judging(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng, 4)
    scene = stage(rng, scene, seats, "like")
    names, judge, fastest = scene.names, seats[0], keenest(seats[0], len(seats))
    popular = rng.choice([seat for seat in seats[1:] if seat != fastest])
    favourite = rng.choice(seats[1:])
    wanted = dict.fromkeys((favourite, fastest, popular))
    picks = {
        naming(seat, f"{names[seat]} wins"): [m.Pick(by=judge, target=seat)] for seat in wanted
    }

    def is_next(seat: int) -> str:
        return naming(seat, f"{names[seat]} is next")

    def successor(scene: Scene) -> str:
        steps = (scene.trial(*script) for script in picks.values())
        return is_next(next(step for step in steps if step.legal).after.influencer)

    proof = [m.Pick(by=judge, target=favourite)]
    questions = [first_allowed(scene, "phones.like.judge", "Who wins the card?", picks)]
    if scene.trial(*proof).after.phase != "over":
        others = [is_next(seat) for seat in (favourite, seats[-1])]
        text = "Who is the next Influencer?"
        questions.append(PuzzleQuestion("phones.influencer.next", text, successor, others, proof))
    return Draft(
        scene,
        f"On this Like card {names[fastest]} responded first, and {names[popular]} got the "
        f"biggest laugh. {names[judge]}, the Influencer, prefers {names[favourite]}'s response.",
        *questions,
        pieces=("card",),
    )


@kind("phones.dispute", "phones.download.winner")
def tie(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng, 4)
    scene = stage(rng, scene, seats, "download")
    names, tied = scene.names, tuple(rng.sample(seats[1:], 2))
    deciders = {
        naming(seat, names[seat]): [m.Award(by=seat, target=tied[0], tied=tied)]
        for seat in rng.sample(seats, len(seats))
    }
    return Draft(
        scene,
        f"{names[tied[0]]} and {names[tied[1]]} meet this Download's challenge equally well.",
        first_allowed(
            scene, ("phones.dispute", "phones.download.winner"), "Who decides the winner?", deciders
        ),
    )


def _about_to(scene: Scene, move: m.Unfollow) -> str:
    whose = "their own" if move.target == move.by else f"{scene.names[move.target]}'s"
    return f"In this Unfollow round, {scene.names[move.by]} now turns {whose} phone face down."


@kind("phones.unfollow.eliminated", "phones.unfollow.order")
def turns(rng: Random, scene: Scene) -> Draft:
    """The picture marks whose turn it is, so this asks about the next."""
    seats = cast(rng, 5, 7)
    scene = stage(rng, scene, seats, "unfollow")
    for _ in range(rng.randint(0, len(scene.position.face_up) - 4)):
        scene.play(m.Unfollow(by=scene.position.due, target=rng.choice(scene.position.face_up)))
    p = scene.position
    by, *following = scene.table.clockwise_from(p.due)
    neighbour_goes = following[0] in p.face_up and rng.random() < 0.6
    move = m.Unfollow(by=by, target=following[0] if neighbour_goes else rng.choice(p.face_up))
    victim = rng.choice([seat for seat in p.face_up if seat != move.target])
    attempts = {
        naming(seat, scene.names[seat]): [move, m.Unfollow(by=seat, target=victim)]
        for seat in (*following, by)
    }
    rules = ("phones.unfollow.eliminated", "phones.unfollow.order")
    question = first_allowed(scene, rules, "Whose turn is next?", attempts)
    return Draft(scene, _about_to(scene, move), replace(question, proof=[move]))


# It needs the Influencer among the last two.
@kind("phones.unfollow.last-two", "phones.unfollow.winner", unless=lambda o: not o.influencer_plays)
def last_two(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng, 3, 5)
    scene = stage(rng, scene, seats, "unfollow")
    # The Influencer stays in, so that "someone who is out" can never also mean them.
    influencer, (rival, *out) = seats[0], rng.sample(seats[1:], len(seats) - 1)
    for seat in out[:-1]:
        scene.play(m.Unfollow(by=scene.position.due, target=seat))
    move, names = m.Unfollow(by=scene.position.due, target=out[-1]), scene.names
    # Which of several eliminated players picks is a ruling of ours, so none is named.
    someone = "someone who is already out" if out[1:] else naming(out[0], names[out[0]])
    labels = dict.fromkeys(out, someone)
    labels[influencer] = naming(influencer, f"{names[influencer]}, as Influencer")
    labels[rival] = f"{names[influencer]} and {names[rival]}, between them"

    def picker(scene: Scene) -> str:
        seat = whose_turn(scene.table, scene.attempt(move).after)
        assert seat is not None
        return labels[seat]

    return Draft(
        scene,
        f"{_about_to(scene, move)} That leaves only {names[influencer]} and {names[rival]}.",
        PuzzleQuestion(
            ("phones.unfollow.last-two", "phones.unfollow.winner"),
            "Who chooses the winner?",
            picker,
            (*labels.values(), "the whole table, by a vote"),
            [move],
            {labels[seat]: [move, m.Pick(by=seat, target=seat)] for seat in (influencer, rival)},
        ),
    )


def _standing(
    scene: Scene, winner: int, script: Script, gains: Sequence[int], *rules: str
) -> PuzzleQuestion:
    """Ask for a player's score after the script. `gains` make the answers, most tempting first."""

    def words(cards: int, over: bool) -> str:
        return f"{counted(cards, 'card')}, {_ENDINGS[over]}"

    text = f"How many cards does {scene.names[winner]} have then, and is the game won?"
    options = [words(scene.position.cards[winner] + n, over) for n in gains for over in _ENDINGS]
    return outcome(
        rules,
        text,
        script,
        lambda p: words(p.cards[winner], p.phase == "over"),
        options,
        ("cards", winner),
    )


# Where one card wins, someone who thinks that an Upgrade is won has no next round to ask about.
@kind("phones.upgrade.carry", "phones.goal", unless=lambda options: options.cards_to_win == 1)
def upgrade(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng)
    judge, best = seats[1], keenest(seats[0], len(seats))
    winner = rng.choice([seat for seat in seats if seat not in (judge, best)])
    cards = short_of_goal(scene, seats, rng.choice((4, 3, 2, 2)))
    scene = stage(rng, scene, seats, "upgrade", {winner: cards})
    names = scene.names
    responses = [m.Respond(by=seat) for seat in seats]
    # A Download, because its winner is a fact of the story under every belief.
    script = [m.Complete(), m.Draw(by=judge, type="download"), *responses]
    script += [m.Reveal(), m.Award(target=winner)]
    return Draft(
        scene,
        f"Everyone does this Upgrade, and {names[best]} does it best. "
        f"{names[winner]}, who has {holding(cards, 'card')}, then wins the next round.",
        _standing(scene, winner, script, (2, 1), "phones.upgrade.carry", "phones.goal"),
        recall="cards_to_win",
        pieces=("card",),
    )


@kind("phones.goal", "phones.round.winner")
def goal(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng)
    winner, upgrades = rng.choice(seats[1:]), rng.randint(0, 1)
    cards = short_of_goal(scene, seats, rng.choice((3, 2, 1, 1)) + upgrades)
    scene = stage(rng, scene, seats, "download", {winner: cards}, upgrades)
    name, script = scene.names[winner], [m.Award(target=winner)]
    waiting = " An Upgrade is waiting from the last round." if upgrades else ""
    return Draft(
        scene,
        f"{name} has {holding(cards, 'card')}, and wins this Download.{waiting}",
        _standing(scene, winner, script, (1, 2), "phones.goal", "phones.round.winner"),
        recall="cards_to_win",
        pieces=("card",),
    )


@kind("phones.download.pending")
def slow_download(rng: Random, scene: Scene) -> Draft:
    seats = cast(rng)
    holder, cards = seats[0], short_of_goal(scene, seats, rng.randint(1, 4))
    scene = stage(rng, scene, seats, "download", {holder: cards})
    name, waits = scene.names[holder], "play waits until the card is won"

    def read(p: Position) -> str:
        if p.challenge:
            return waits
        ending = _ENDINGS[p.phase == "over"]
        return f"{name}'s score is {p.cards[holder]}, {ending}"

    return Draft(
        scene,
        f"This Download will have no winner for {rng.choice(('ten', 'twenty'))} minutes or so. "
        f"{name}, the Influencer, has {holding(cards, 'card')}.",
        outcome(
            "phones.download.pending",
            "What happens in the meantime?",
            [m.Hold(by=holder)],
            read,
            ["the card is thrown away, and play goes on"],
            ("cards", holder),
        ),
        pieces=("card",),
    )
