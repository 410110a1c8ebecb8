"""Ways to put an illegal move right. Each is tried in the engine before it is offered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutor.play.match import Entered, Match
from tutor.play.offer import Offer
from tutor.play.verdict import Verdict
from tutor.session.referee.refereeing import prompts, refereeing_of

_MOST = 2


@dataclass(frozen=True)
class Repair:
    label: str
    moves: Sequence[Entered]


def repairs(game: Match, entered: Entered) -> list[Repair]:
    offers = [offer for offer in game.offers() if offer.do == entered["do"]]
    own = [offer for offer in offers if offer.by == entered.get("by")]
    lucky = any(map(entered.get, refereeing_of(game.ruleset.key).own_luck))
    someones_turn = len({offer.by for offer in offers}) == 1 and not lucky
    found = {}
    for offer in offers if someones_turn else own:
        move = _nearest(entered, offer)
        if verdict := game.judge(**move):
            found[verdict.description] = Repair(f"Instead, {verdict.description}", [move])
    return [*_catching_up(game, entered), *found.values()][:_MOST]


def overrulings(game: Match, entered: Entered) -> list[tuple[Repair, Verdict]]:
    """Returns the ways to let an illegal move stand, each with the engine's verdict on it."""
    if not game.ruleset.has_move("overrule"):
        return []
    overrule = {"do": "overrule", "move": entered}
    ways = [
        Repair(f"Overrule: it counts for {side}", [overrule | {"side": side}])
        for side in refereeing_of(game.ruleset.key).sides(game, entered)
    ] or [Repair("Overrule: let it stand", [overrule])]
    return [(way, game.judge(**way.moves[0])) for way in ways]


def _nearest(entered: Entered, offer: Offer) -> Entered:
    move = {**entered, "by": offer.by}
    for key, allowed in offer.choices.items():
        value = move.get(key)
        if value is not None and value not in allowed and key not in ("card", "rule"):
            is_count = isinstance(allowed, range)
            move[key] = min(max(value, allowed[0]), allowed[-1]) if is_count else allowed[0]
    return move


def _catching_up(game: Match, entered: Entered) -> Iterator[Repair]:
    """Often the move is fine, and only a routine step before it was not entered."""
    for step in (step for prompt in prompts(game) for step in prompt.steps if step.usual):
        ahead = Match(game.setup, game.log)
        made = [move for move, verdict in step.play(ahead) if verdict]
        if made and ahead.judge(**entered):
            yield Repair(f"{step.label} first, then this move", [*made, entered])
