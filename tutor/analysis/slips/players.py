"""Effects and wins that fall to other players than the author had in mind."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from random import Random
from typing import Any

from msgspec.structs import replace

from tutor.analysis.applying import changed_by
from tutor.analysis.bounds import model_of
from tutor.analysis.slips.showing import Advice, Code, Sighting, Suspicion, would_apply
from tutor.engine.fields import Move
from tutor.engine.own.conditions import OWNER, Conditions
from tutor.engine.own.language import Trigger
from tutor.engine.own.rule import (
    COUNTED,
    OVER_PLAYERS,
    PLAYER,
    YOU,
    OwnEffect,
    OwnRule,
    Term,
    formula,
)
from tutor.engine.ruleset import Ruleset
from tutor.engine.table import Table
from tutor.engine.words import listed


def effects_for_the_wrong_players(ruleset: Ruleset, rule: OwnRule) -> Iterator[Suspicion]:
    if rule.each and _repeats_an_effect(ruleset, rule):
        advice = Advice(
            "It is for each player, but an effect never mentions that player, so the same thing "
            "happens once for everyone at the table. Leave out {}, or give it to {}. "
            "For one for each player, make the amount {}.",
            (Code("each"), Code("player"), Code("players")),
        )
        outcome = "With {players} players, it happens {players} times."
        yield Suspicion(advice, rule, partial(_applies, rule, rule, outcome))
    for fields in (dict(effect.fields) for effect in rule.effects):
        if "who" in fields and fields["who"] in (fields.get("from"), fields.get("with")):
            said = "An effect has the same player on both sides. Name the other one in {}."
            advice = Advice(said, (Code("who"),))
            yield Suspicion(advice, rule, partial(_applies, rule, rule, "Nothing changes hands."))
            break
    if rule.card and rule.kind in ("set", "waive") and "you" not in rule.reads:
        who = "player" if rule.kind == "set" else "by"
        another = formula("!=", Term("fact", who), YOU)
        aim = replace(rule, when=(*rule.when, another))
        said = "It holds for every player. Add a condition such as {}."
        advice = Advice(said, (Code(f"{who} = you"),))
        yield Suspicion(advice, aim, partial(_applies, rule, aim, "The card is not {by}'s."))


def _repeats_an_effect(ruleset: Ruleset, rule: OwnRule) -> bool:
    def reads_the_player(effect: OwnEffect) -> bool:
        terms = (*effect.when, *(term for _, term in effect.fields))
        return not effect.is_for_a_group and any(PLAYER in term.walk() for term in terms)

    if any(PLAYER in term.walk() for term in rule.when):
        return False
    kinds = ruleset.language.effects
    # What each player loses, another may rightly gain.
    handed_over = {kinds[e.do].unit for e in rule.effects if reads_the_player(e)} - {""}
    return any(
        not reads_the_player(effect)
        and kinds[effect.do].unit not in handed_over
        and any(ruleset.language.sort_of(term) == "number" for _, term in effect.fields)
        for effect in rule.effects
    )


def _applies(
    rule: OwnRule, aim: OwnRule, outcome: str, table: Table, position: Any, move: Move
) -> Sighting | None:
    if not would_apply(table, rule, aim, position, move):
        return None
    return Sighting([move], outcome.format(players=len(table.seats), by=table.players[move.by]))


def wins_for_someone_else(ruleset: Ruleset, rule: OwnRule) -> Iterator[Suspicion]:
    """A rule ends the game when one player does something, and the usual scores then decide."""
    model, language = model_of(ruleset.key), ruleset.language
    endings = [effect for effect in rule.effects if effect.do == "end_game"]
    is_a_goal = rule.kind == "set" and rule.on[0] == model.goal_that_only_ends
    if not (endings or (is_a_goal and rule.when)):
        return
    when = [*rule.when, *(term for effect in endings for term in effect.when)]
    owners = (one.parts[0] for term in when for one in term.walk() if one.kind == "holding")
    doers = (Term("fact", name) for name in ("you", "by") if not language.lacking(rule, name))
    doer = next(chain((owner for owner in owners if owner != COUNTED), doers), None)
    feats = _feats(when, doer)
    if not (any(map(_is_an_achievement, feats)) or (is_a_goal and feats)):
        return
    advice = Advice(
        "It ends the game, but the best score then wins, whoever brought the end about. "
        "To give that player the game, use the effect {}.",
        (Code("win"),),
    )
    behind = []  # the slip shows where that player is not in the lead
    if model.score and doer:
        own, anyones = (Term("holding", model.score, (who,)) for who in (doer, COUNTED))
        behind = [formula("any", formula(">", anyones, own))]
        behind += [formula(">=", own, rule.to)] if rule.to else []
    aim = replace(rule, when=(*rule.when, *behind))
    yield Suspicion(advice, aim, partial(_lost_anyway, rule, feats))


def _feats(when: Sequence[Term], doer: Term | None) -> list[Term]:
    """Return the conditions on what one player has, with `p` for that player."""

    def about_one(term: Term) -> Term:
        if term.is_a("any"):
            return formula("and", *term.parts)
        if term.is_a("most") and not term.parts[1:]:
            return term.parts[0]
        if term.is_a("=") and any(part.kind == "name" for part in term.parts) and doer:
            return term.substituted(doer, COUNTED)
        if term.is_a(*OVER_PLAYERS):
            return term
        if term.kind == "holding" and term.parts[0] == doer:
            return Term("holding", term.value, (COUNTED,))
        return Term(term.kind, term.value, tuple(map(about_one, term.parts)))

    named = [formula("=", COUNTED, doer)] if doer and doer.kind == "name" else []
    feats = (*map(about_one, when), *named)
    return [feat for feat in feats if feat.substituted(COUNTED, PLAYER) != feat]


def _is_an_achievement(feat: Term) -> bool:
    """Whether it asks for much of something. To have none left is a reason to stop, not to win."""
    for term in feat.walk():
        if term.is_a(">", ">=", "=", "<", "<="):
            more, less = term.parts[::-1] if term.is_a("<", "<=") else term.parts
            if (
                COUNTED in more.walk()
                and less != Term("number", 0)
                and less.kind not in ("label", "name")
            ):
                return True
    return False


def _lost_anyway(
    rule: OwnRule, feats: Sequence[Term], table: Table, position: Any, move: Move
) -> Sighting | None:
    ruleset, step = table.ruleset, table.step(position, move, Random(0))
    if not (ruleset.is_over(step.after) and changed_by(table, rule, step)):
        return None
    conditions = Conditions(ruleset.language, move.word(), Trigger(""), table.players)

    def did_it(seat: int) -> bool:
        name = Term("name", table.players[seat])
        holds = conditions.all_hold(tuple(feat.substituted(COUNTED, name) for feat in feats))
        return any(holds(table, p, move.by, {OWNER: seat}) for p in (step.before, step.after))

    doers = list(filter(did_it, table.seats))
    winners = ruleset.winners(step.after)
    if not doers or set(winners) <= set(doers):
        return None
    ended, won = (listed([table.players[seat] for seat in seats]) for seats in (doers, winners))
    return Sighting([step.move], f"The game ends because of {ended}, and goes to {won}.")
