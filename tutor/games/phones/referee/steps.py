"""The next steps of a Game of Phones, read from the engine's offers."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.play.match import Entered, Match
from tutor.session.referee.step import NextStep, Offered, Prompt, offers_by_move, one_move
from ..rules.position import CHALLENGES

_QUESTIONS = {"pick": "{by} picks the winner", "unfollow": "{by} unfollows", "award": "Who won it?"}


def prompts(game: Match) -> Iterator[Prompt]:
    position, offered = game.position, offers_by_move(game)
    for offer in offered["draw"]:
        steps = [one_move(kind.title(), offer.do, offer.by, type=kind) for kind in CHALLENGES]
        if position.deck is not None:
            steps = [replace(one_move("Draw a card", offer.do, offer.by), usual=True)]
        yield Prompt(f"{offer.by}, the Influencer, draws", steps)
    if offered["complete"]:
        yield Prompt("An Upgrade", [replace(one_move("We all did it", "complete"), usual=True)])
    elif position.phase == "respond":
        yield Prompt("Responding", [NextStep("All ready: reveal", _all_ready, usual=True)])
        sitting = [one_move(f"{o.by} sits out", o.do, o.by) for o in offered["sit_out"]]
        # Only a table's own rules bring these about.
        early = offered["reveal"] and position.waiting_for
        cut_short = early or any(
            e.do == "end_responses" for r in game.table.rules for e in r.effects
        )
        singly = [o for o in offered["respond"] if cut_short or o.by not in position.waiting_for]
        sitting += [one_move(f"{o.by} responds", o.do, o.by) for o in singly]
        sitting += [one_move("Reveal without the rest", "reveal")] if early else []
        yield Prompt("", sitting)
    yield from _choices(offered)
    yield Prompt("", [one_move("Hold it for later", o.do, o.by) for o in offered["hold"]])


def any_time(game: Match) -> list[NextStep]:
    return [NextStep("Correct…", opens={"do": "adjust"})]


def _choices(offered: Offered) -> Iterator[Prompt]:
    for offer in (offer for do in _QUESTIONS for offer in offered[do]):
        for held in offer.choices.get("round", [None]):
            question = _QUESTIONS[offer.do].format(by=offer.by)
            if held:
                question = f"Who won the Download held from round {held}?"
            about = {"round": held} if held else {}
            yield Prompt(
                question,
                [
                    replace(
                        one_move(name, offer.do, offer.by, target=name, **about),
                        spoken=f"{question} {name}",
                    )
                    for name in offer.choices["target"]
                ],
            )


def _all_ready(game: Match) -> Iterator[Entered]:
    for name in game.position.waiting_for:
        yield {"do": "respond" if game.judge("respond", name) else "sit_out", "by": name}
    yield {"do": "reveal"}
