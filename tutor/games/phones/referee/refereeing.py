"""What Game of Phones tells the referee."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.asking.direct.kinds import Reading
from tutor.engine.words import counted, isolated
from tutor.play.match import Entered, Match, MatchView
from tutor.play.offer import Offer
from tutor.session.referee.refereeing import Refereeing
from tutor.session.referee.step import NextStep, Offered, Prompt, offers_by_move, one_move
from ..rules.position import CHALLENGES

_QUESTIONS = {"pick": "{by} picks the winner", "unfollow": "{by} unfollows", "award": "Who won it?"}


def _prompts(game: Match) -> Iterator[Prompt]:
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
        effects = (effect.do for rule in game.table.rules for effect in rule.effects)
        cut_short = early or "end_responses" in effects
        singly = [o for o in offered["respond"] if cut_short or o.by not in position.waiting_for]
        sitting += [one_move(f"{o.by} responds", o.do, o.by) for o in singly]
        sitting += [one_move("Reveal without the rest", "reveal")] if early else []
        yield Prompt("", sitting)
    yield from _choices(offered)
    yield Prompt("", [one_move("Hold it for later", o.do, o.by) for o in offered["hold"]])
    yield from _held_downloads(offered)


def _choices(offered: Offered) -> Iterator[Prompt]:
    for offer in (offer for do in _QUESTIONS for offer in offered[do]):
        if None in offer.choices.get("round", [None]):
            question = _QUESTIONS[offer.do].format(by=offer.by)
            yield Prompt(question, _targets(offer, question, "{}"))


def _held_downloads(offered: Offered) -> Iterator[Prompt]:
    for offer in offered["award"]:
        for held in filter(None, offer.choices.get("round", ())):
            question = f"Who won the Download held from round {held}?"
            steps = _targets(offer, question, f"{{}} won round {held}", round=held)
            yield Prompt(f"Settle the Download held from round {held}", steps, folded=True)


def _targets(offer: Offer, question: str, label: str, **about: object) -> list[NextStep]:
    steps = []
    for name in offer.choices["target"]:
        step = one_move(label.format(name), offer.do, offer.by, target=name, **about)
        steps.append(replace(step, spoken=f"{question} {name}"))
    return steps


def _all_ready(game: Match) -> Iterator[Entered]:
    for name in game.position.waiting_for:
        yield {"do": "respond" if game.judge("respond", name) else "sit_out", "by": name}
    yield {"do": "reveal"}


def _ledger(game: MatchView) -> Iterator[str]:
    p, names = game.now, [isolated(name) for name in game.players]
    if p.upgrades:
        yield f"{counted(p.upgrades, 'Upgrade')} waiting for a winner."
    for held in p.held:
        riding = f", with {counted(held.upgrades, 'Upgrade')} on it" if held.upgrades else ""
        yield f"{names[held.holder]} holds the Download from round {held.round}{riding}."


REFEREEING = Refereeing(
    expected=_prompts,
    any_time=lambda game: [NextStep("Correct…", opens={"do": "adjust"})],
    ledger=_ledger,
    first_seat="the first Influencer",
    setup_steps=(
        ("phones.setup", None),
        ("phones.influencer.first", None),
        ("phones.round.draw", None),
        ("phones.goal", "cards_to_win"),
        ("phones.length", None),
        ("phones.time-limit", "time_limit"),
    ),
    figures=(
        ("Cards to win", Reading("goal"), ()),
        ("Respond to a Like card", Reading("responses", {"challenge": "like"}), ()),
        ("Respond to an Unfollow", Reading("responses", {"challenge": "unfollow"}), ()),
        ("Seconds to respond", Reading("seconds"), ("time_limit",)),
    ),
)
