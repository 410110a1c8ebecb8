"""What the table must tell of a card's or a rule's own chance: a flip, or the card taken."""

from collections.abc import Iterator

from tutor.engine.words import counted
from tutor.play.match import Entered
from tutor.play.verdict import Verdict
from tutor.session.referee.step import Query
from ..rules.moves import Declarations
from ..rules.rule_effects import CARDS_TAKEN, FLIPPED


def untold(verdict: Verdict, entered: Entered, made: Entered) -> Iterator[Query]:
    """`made` is the entered move with the app's own chance written in."""
    if isinstance(verdict.step.move, Declarations):
        return  # each was asked about as it was entered
    names, flips, cards = verdict.table.players, 0, 0
    flipped, drawn = list(entered.get("flipped") or ()), list(entered.get("drawn") or ())
    for event in verdict.step.events:
        facts = event.facts
        if event.clause is FLIPPED:
            if flips >= len(flipped) and facts["count"]:
                yield _flip(names[facts["who"]], facts["count"], made["flipped"][: flips + 1])
            flips += 1
        elif event.clause.kind == "drew":
            cards += facts.get("count", 0)
        elif event.clause is CARDS_TAKEN:
            hand = list(event.position.hands[facts["other"]])
            for index in range(cards, cards + facts["count"]):
                if index < len(drawn) and drawn[index] in hand:
                    hand.remove(drawn[index])
                elif index >= len(drawn) and any(hand) and not verdict.table.deal:
                    question = f"Which card does {names[facts['who']]} take?"
                    earlier = (drawn + [None] * index)[:index]
                    answers = {card or "Another card": {"drawn": [*earlier, card]} for card in hand}
                    yield Query(question, answers)
            cards += facts["count"]


def _flip(name: str, fans: int, by_the_app: list[int]) -> Query:
    answers = {str(likes): {"flipped": [*by_the_app[:-1], likes]} for likes in range(fans + 1)}
    answers["Let the app flip them"] = {"flipped": by_the_app}
    return Query(f"{name} flips {counted(fans, 'Fan')}. How many Likes?", answers)
