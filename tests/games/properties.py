"""What must hold in any game. The tests try these on a few seeds, `make bench` on many."""

import re
from random import Random

import tutor
from tests.games.ledger import LEDGERS, post
from tests.random_play import instance, playout
from tutor.engine.words import fold
from tutor.play.game import match_of


def ledger_agrees(key, seed):
    ledger = None
    for game, move in playout(key, seed):
        ledger = ledger or LEDGERS[key](match_of(game).now)
        post(ledger, match_of(game).judge(**move).step)


def offers_match_verdicts(key, seed):
    rng = Random(seed)
    for game, move in playout(key, seed, moves=80):
        offers = game.offers()
        assert offers or game.position.phase == "over", "nobody can move"
        for offer in offers:
            verdict = game.judge(**instance(offer, rng))
            assert verdict.legal, (offer, verdict)
        verdict = match_of(game).judge(**move)
        if verdict.legal and match_of(game).table.actions[type(verdict.step.move)].offered:
            assert any(_matches(offer, verdict) for offer in offers), verdict


def _matches(offer, verdict):
    move = verdict.move
    if offer.do != move["do"] or offer.by not in (None, move.get("by")):
        return False
    size = move.get("fans", move.get("likes", 0) + move.get("losers", 0))
    left_out = {"fans": size, "reward": 0, "cards": 0, "round": None}
    if offer.do == "buy":
        left_out["count"] = 1
    values = left_out | move
    for key, allowed in offer.choices.items():
        if key not in values or (key == "target" and "effects" in move):
            continue  # the move leaves it to the engine, or says what the card does itself
        if key == "card":
            known = [fold(card) for card in allowed if card]
            if None not in allowed and not {fold(values[key]), "profile"} & set(known):
                return False
        elif values[key] not in allowed:
            return False
    return True


def verdicts_explain_themselves(key, seed):
    for game, move in playout(key, seed, moves=60):
        verdict = match_of(game).judge(**move)
        assert all(e.clause is not match_of(game).ruleset.off_graph for e in verdict.step.events)
        told = verdict.to_dict()
        assert set(told["rules"]) <= set(match_of(game).ruleset.rulebook.rules)
        assert told["rules"]
        words = " ".join([told["reason"], verdict.description, *told["instead"]])
        assert verdict.summary
        assert not any(sign in words for sign in ("{", "[", "None", "  ", "-1")), words
        assert ("Our ruling" in told["reason"]) == any(not r.source for r in verdict.rulings)
        assert ("From Like's FAQ" in told["reason"]) == any(r.source for r in verdict.rulings)
        assert (verdict.basis == "house_rule") == ("House rule:" in told["reason"])
        if not verdict.legal:
            assert verdict.position == game.position
            assert verdict.instead or game.position.phase == "over"


def saved_game_replays(key, seed, folder):
    *_, (game, _) = playout(key, seed, moves=60)
    path = folder / f"{key}{('.yaml', '.json')[seed % 2]}"
    game.save(path)
    # Another seed stands in for a later version, in which the same one may fall differently.
    text, changed = re.subn(r"""(seed"?: ['"])""", r"\1another ", path.read_text("utf-8"))
    assert changed == 1
    path.write_text(text, "utf-8")
    assert tutor.check(path).problems == []
    assert tutor.load(path).position == game.position
