"""Puzzles about Unfollow. The picture marks whose turn it is, so each asks about the next."""

from random import Random

from tutor.engine.table import Table
from tutor.learn.puzzles.question import Draft, PuzzleQuestion, first_allowed
from tutor.learn.puzzles.scene import Scene, run
from tutor.learn.puzzles.syllabus import kind
from tutor.learn.puzzles.tables import House
from ...rules.moves import Pick, Unfollow
from ...rules.pick import whose_turn
from ...rules.position import Position
from .scenes import cast, reveal, stage


def _about_to(scene: Scene, move: Unfollow) -> str:
    whose = "their own" if move.target == move.by else f"{scene.names[move.target]}'s"
    return f"In this Unfollow round, {scene.names[move.by]} now turns {whose} phone face down."


@kind("phones.unfollow.eliminated", "phones.unfollow.order")
def turns(rng: Random, house: House) -> Draft:
    seats = cast(rng, 5, 7)
    scene = reveal(stage(rng, house, seats, "unfollow"))
    for _ in range(rng.randint(0, len(scene.position.face_up) - 4)):
        scene.play(Unfollow(by=scene.position.due, target=rng.choice(scene.position.face_up)))
    p = scene.position
    by, *following = scene.table.clockwise_from(p.due)
    neighbour_goes = following[0] in p.face_up and rng.random() < 0.6
    move = Unfollow(by=by, target=following[0] if neighbour_goes else rng.choice(p.face_up))
    victim = rng.choice([seat for seat in p.face_up if seat != move.target])
    attempts = {
        scene.names[seat]: [move, Unfollow(by=seat, target=victim)] for seat in (*following, by)
    }
    rules = ("phones.unfollow.eliminated", "phones.unfollow.order")
    return Draft(
        scene,
        _about_to(scene, move),
        first_allowed(scene, rules, "Whose turn is next?", attempts),
    )


# It needs the Influencer among the last two.
@kind("phones.unfollow.last-two", "phones.unfollow.winner", unless=lambda o: not o.influencer_plays)
def last_two(rng: Random, house: House) -> Draft:
    seats = cast(rng, 3, 5)
    scene = reveal(stage(rng, house, seats, "unfollow"))
    # The Influencer stays in, so that "someone who is out" can never also mean them.
    influencer, (rival, *out) = seats[0], rng.sample(seats[1:], len(seats) - 1)
    for seat in out[:-1]:
        scene.play(Unfollow(by=scene.position.due, target=seat))
    move, names = Unfollow(by=scene.position.due, target=out[-1]), scene.names
    # Which of several eliminated players picks is a ruling of ours, so none is named.
    labels = dict.fromkeys(out, names[out[0]] if len(out) == 1 else "someone who is already out")
    labels[influencer] = f"{names[influencer]}, as Influencer"
    labels[rival] = f"{names[influencer]} and {names[rival]}, between them"

    def picker(t: Table, p: Position) -> str:
        seat = whose_turn(t, run(t, p, [move]).after)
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
            {labels[seat]: [move, Pick(by=seat, target=seat)] for seat in (influencer, rival)},
        ),
    )
