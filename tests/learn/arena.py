"""Games among bots alone, straight on the engine, for measuring them."""

from collections import namedtuple
from random import Random

from tests.helpers import RULESETS
from tutor.engine.table import Table
from tutor.files.house_rules import HouseRules
from tutor.files.packs import practice_pack
from tutor.games.like.teaching.bot.deals import Consent, consent
from tutor.games.like.teaching.bot.sensible import speak
from tutor.session.by_game import practice_game, session_of
from tutor.session.seats import BOT_NAMES, Device

Bot = namedtuple("Bot", "speak consent")
SENSIBLE = Bot(speak, consent)


def _any_offer(view, dice):
    if view.debts:
        return view.debts[0].move()
    kinds = list(dict.fromkeys(opening.kind for opening in view.openings))
    return dice.choice(view.may(dice.choice(kinds))).any_move(dice) if kinds else None


RANDOM = Bot(_any_offer, lambda view, terms, dice: Consent(dice.random() < 0.5, "I tossed a coin."))


def dealt(game, players, name, seed, options, *, packs=()):
    return practice_game(HouseRules(game, options=options), players, name, seed, packs)


def act(practice, move):
    """The learner's move. Returns its verdict, or None if a bot would not join in it."""
    made = practice.moves
    refusal = practice.act(move, Device(practice.game.players[:1]))
    return practice.game.log[-1] if practice.moves > made else refusal


def answer(practice, accept):
    (practice.accept if accept else practice.decline)(*practice.proposals_to(0))


def countdown(practice):
    return practice.race.left if practice.race else None


def held_back(practice):
    return practice.coming if practice.holding else None


def table_for(game, players, options=None):
    ruleset = RULESETS[game]
    return Table(ruleset, BOT_NAMES[:players], options, (practice_pack(ruleset),), deal=True)


def play_out(table, bots, seed):
    """Every step of one game. Only Like has a choice of `bots`."""
    chance, dice = Random(f"{seed}/chance"), Random(f"{seed}/bots")
    scheduler = session_of(table.ruleset.key).scheduler(table.seats)
    if bots:
        scheduler.speak = lambda view, *more: bots[view.seat].speak(view, *more)
        scheduler.consent = lambda view, *more: bots[view.seat].consent(view, *more)
    position, _ = table.ruleset.start(table, None, chance)
    while position.phase != "over":
        step = table.step(position, scheduler.among_bots(table, dice, position), chance)
        assert step.legal, step.move
        position = step.after
        yield step


def winners(table, bots, seed):
    *_, last = play_out(table, bots, seed)
    return table.ruleset.winners(last.after)
