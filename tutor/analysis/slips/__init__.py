"""What the author of a rule or a card probably did not mean, each with a game that shows it.

A glance at a rule raises a suspicion or, for most rules, none. Only then are games played.
"""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any

from tutor.analysis.scenarios import Written, as_scenario, rules_with
from tutor.analysis.slips.amounts import limits_with_a_way_round, pieces_from_nowhere
from tutor.analysis.slips.players import effects_for_the_wrong_players, wins_for_someone_else
from tutor.analysis.slips.showing import Advice, Showing, Suspicion, game_showing
from tutor.analysis.slips.words import Known, roles_that_nobody_has, words_that_name_nothing
from tutor.engine.own.rule import OwnRule
from tutor.engine.own.wording import mentioned
from tutor.engine.ruleset import Pack, Ruleset
from tutor.engine.words import capital
from tutor.files.errors import InputNotice
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup
from tutor.play.match import Match
from tutor.play.verdict import Verdict

_MOST_SUSPICIONS = 12  # in one file, so that even a large one loads quickly
_MOVES_TOLD = 4


@dataclass(frozen=True)
class Slip:
    rule: OwnRule
    subject: str  # the rule or the card, in words
    advice: Advice
    showing: Showing | None

    @property
    def sentence(self) -> str:
        return self.advice.worded()

    @cached_property
    def verdicts(self) -> list[Verdict]:
        """The small game, with a verdict for each move. The last may be a refusal."""
        if self.showing is None:
            return []
        game = Match(self.showing.setup)
        return [game.play_move(move) for move in self.showing.moves]

    @property
    def example(self) -> str:
        """The small game's last few moves, and what they come to."""
        moves = [f"{verdict.description}." for verdict in self.verdicts[-_MOVES_TOLD:]]
        return " ".join([*moves, self.showing.outcome]) if self.showing else ""

    @property
    def scenario(self) -> Written | None:
        if self.showing is None:
            return None
        setup, moves, outcome = self.showing
        return as_scenario(outcome, setup, moves, refusal_expected=True)

    def __str__(self) -> str:
        example = f" For example: {self.example}" if self.showing else ""
        return f"{capital(self.subject)} may not do what you meant. {self.sentence}{example}"

    def to_dict(self) -> dict[str, Any]:
        about = {"card": self.rule.card} if self.rule.card else {"rule": self.rule.cited}
        return about | {"message": str(self), "scenario": self.scenario}


def slips_in(
    house: HouseRules,
    packs: Sequence[Pack] = (),
    only: Sequence[OwnRule] | None = None,
    setup: Setup | None = None,
    shared: Sequence[OwnRule] = (),
) -> list[Slip]:
    """Return the slips in the house's rules and the packs' cards, or `only` in some of those.

    With the `setup` of a scenario, they are also held against its players, roles and counters.
    Its `shared` rules come from a club's file, whose own slips are left out.
    """
    rules, slips = rules_with(house, packs), []
    known = Known(house.ruleset, rules, packs, setup, shared)
    suspected = (
        (rule, suspicion)
        for rule in (rules if only is None else only)
        for suspicion in _suspected(rule, known)
    )
    for rule, suspicion in islice(suspected, _MOST_SUSPICIONS):
        showing = _showing(house, _only(rule.card, packs), rule, suspicion)
        if showing or suspicion.certain:
            subject = mentioned(house.ruleset.language, rule)
            slips.append(Slip(rule, subject, suspicion.advice, showing))
    return slips


def _only(name: str, packs: Sequence[Pack]) -> tuple[Pack, ...]:
    """Return a pack of one card, so that the scenario of an example stays short."""
    return tuple(replace(p, cards=(card,)) for p in packs for card in p.cards if card.name == name)


def _suspected(rule: OwnRule, known: Known) -> Sequence[Suspicion]:
    mistyped = list(roles_that_nobody_has(rule, known))
    if rule in known.shared:
        return mistyped
    mistyped += words_that_name_nothing(rule, known)
    # Until its words are mended, nothing else that the rule does is what its author meant.
    return mistyped or _by_itself(known.ruleset, rule)


@lru_cache(maxsize=256)
def _by_itself(ruleset: Ruleset, rule: OwnRule) -> tuple[Suspicion, ...]:
    return (
        *limits_with_a_way_round(ruleset, rule),
        *pieces_from_nowhere(ruleset, rule),
        *effects_for_the_wrong_players(ruleset, rule),
        *wins_for_someone_else(ruleset, rule),
    )


@lru_cache(maxsize=64)  # the editor is drawn again after every tap
def _showing(
    house: HouseRules, packs: tuple[Pack, ...], rule: OwnRule, one: Suspicion
) -> Showing | None:
    return game_showing(house, packs, rule, one)


def give_notice(source: object, slips: Sequence[Slip]) -> None:
    for slip in slips:
        warnings.warn(f"{source}: {slip}", InputNotice, stacklevel=1)
