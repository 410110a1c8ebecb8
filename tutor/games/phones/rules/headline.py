"""The headline of a move in Game of Phones: who did what, and who won which card."""

from tutor.engine.clause import Clause, Event
from tutor.engine.explain import SHORT_PRACTICE_NOTE
from tutor.engine.headline import EffectWording, Headline, Rank, Wordings
from . import download, draw, overrule, own, pick, respond, rounds, seating, unfollow

WINNER, CHANGE, DEED, ASIDE = Rank

# A note that is not here, nor in a function below, is left out.
_WORDINGS: Wordings = {
    **dict.fromkeys(respond.RESPONDED.values(), (DEED,)),
    respond.SAT_OUT: (DEED,),
    respond.TOO_SLOW: (ASIDE,),
    respond.REVEALED: (DEED, "{people} turn their phones over.", "The phones are turned over."),
    respond.NOBODY: (DEED,),
    respond.ONLY_ONE: (DEED,),
    respond.COMPLETED: (DEED, "The Upgrade is done, and waits for the next winner."),
    unfollow.UNFOLLOWED: (DEED,),
    unfollow.OWN_PHONE: (DEED, "{by} turns down their own phone."),
    unfollow.NEXT_TURN: (ASIDE,),
    unfollow.LAST_TWO: (DEED,),
    pick.FAVOURITE: (DEED,),
    pick.OF_THE_LAST_TWO: (DEED, "{by} picks {target} from the last two."),
    download.AWARDED: (DEED, "{target} meets the Download's challenge."),
    download.TIE_BROKEN: (DEED, "{tied} tie, and {by} decides.", "{by} breaks the tie."),
    download.HELD: (DEED, "{by} holds the Download until it has a winner."),
    download.RIDING: (CHANGE,),
    download.UNWINNABLE: (DEED,),
    rounds.NEXT: (ASIDE,),
    rounds.RELEASED: (ASIDE,),
    rounds.DECK_EMPTY: (DEED,),
    rounds.WON: (WINNER, "{who} wins the game with {count:card}.", "{who} wins the game."),
    rounds.MOST_CARDS: (WINNER, rounds.MOST_CARDS.text, "The game goes to {people}."),
    own.LEADERS_WIN: (WINNER, own.LEADERS_WIN.text, "The game goes to {people}."),
    own.GIVEN_TO: (WINNER,),
    own.THROWN_OUT: (CHANGE,),
    own.NOTHING_TO_THROW_OUT: (DEED,),
    own.NOTHING_TO_WIN: (DEED,),
    overrule.ADJUSTED: (DEED,),
    overrule.NEW_UPGRADES: (DEED,),
    overrule.NEW_INFLUENCER: (DEED,),
    overrule.PUT_ASIDE: (DEED,),
    seating.JOINED: (DEED,),
    seating.TOO_LATE: (ASIDE,),
    seating.LEFT: (DEED,),
    seating.NEW_INFLUENCER: (DEED,),
    seating.NEW_TURN: (DEED,),
    seating.HANDED_ON: (ASIDE,),
}
_CHANGES: dict[Clause, EffectWording] = {
    own.GAINED: EffectWording("{who} each gain {count:no card}."),
    own.LOST: EffectWording("{who} each lose {lost:no card}.", amount="lost"),
    overrule.NEW_SCORE: EffectWording("{who} now have {count:no card} each.", amount=""),
}


def headline(h: Headline) -> None:
    h.say_each(_WORDINGS)
    h.say_changes(_CHANGES)
    for event in h.find(draw.DREW):
        drew = "{by} draws {drawn}[ {ours}]."
        ours = SHORT_PRACTICE_NOTE if event.facts["ours"] else ""
        h.say(event, DEED, drew + "[ It reads: “{prompt}”]", drew, ours=ours)
    for event in h.find(rounds.KEPT):
        _card_won(h, event)


def _card_won(h: Headline, event: Event) -> None:
    upgrades = sum(collected.facts["count"] for collected in h.find(rounds.UPGRADED))
    won = "{who} wins the card[ and {upgrades:Upgrade}]"
    if h.find(download.SETTLED):
        won = "{who} wins the Download held since round {round}[, with {upgrades:Upgrade}]"
    # The game's end, or a rule's effect, states the score or changes it.
    settled = not h.find(rounds.WON, *_CHANGES)
    score = h.step.after.cards[event.facts["who"]] if settled else 0
    with_score = won + "[, and now has {score:card}]."
    h.say(event, WINNER, with_score, f"{won}.", upgrades=upgrades, score=score)
