"""The Influencer draws a challenge."""

from msgspec.structs import replace

from tutor.engine.action import Action, Run, forbids
from tutor.engine.clause import Note, Objection
from tutor.engine.explain import PRACTICE_NOTE
from tutor.engine.words import fold
from .moves import Draw
from .position import CHALLENGES, Card, PhonesTable, Position

DREW = Note("phones.round.draw", "{by} draws {drawn}{ours}.[ It reads: “{prompt}”]", kind="drew")
TYPE_BY_CHANCE = Note(
    "phones.round.draw",
    "The move gives no type and no card in the deck matches, so chance chose the type.",
    card=True,
)
MIXED_PACKS = Note("phones.packs")


@forbids("phones.round.draw", "The Influencer draws, and that is {influencer}, not {by}.")
def drawer_is_not_influencer(t: PhonesTable, p: Position, by: int) -> bool:
    return by != p.influencer


def _place_in_deck(deck: tuple[Card, ...], move: Draw, run: Run) -> int | None:
    """Which card of the app's deck is drawn; None when the table draws one of its own."""
    if move.type or not deck:
        return None
    # Of several copies the first goes, as it will when the move is replayed by its text.
    wanted = fold(move.text or deck[run.chance.randrange(len(deck))].text)
    return next((index for index, card in enumerate(deck) if fold(card.text) == wanted), None)


def draw(t: PhonesTable, p: Position, move: Draw, run: Run) -> Position:
    deck = p.deck or ()
    index = _place_in_deck(deck, move, run)
    if index is None:
        by_chance = run.chance.choice(list(CHALLENGES))
        card = Card(type=move.type or by_chance, text=move.text)
        run.record(type=card.type)
    else:
        card = deck[index]
        run.record(text=card.text)
        p = replace(p, deck=deck[:index] + deck[index + 1 :])
    ours = f" {PRACTICE_NOTE}" if t.is_practice_card(card.text) else ""
    run.say(DREW, drawn=CHALLENGES[card.type], prompt=card.text, ours=ours)
    if index is None and move.type is None:
        run.say(TYPE_BY_CHANCE)
    if index is not None and len(t.packs) > 1:
        run.say(MIXED_PACKS)
    return replace(p, phase="respond", challenge=card.type, text=card.text)


ACTIONS = (
    Action(
        move=Draw,
        label="draw {drawn}",
        apply=draw,
        checks=(drawer_is_not_influencer,),
        untimely={
            "draw.settling": Objection(
                "phones.round.draw phones.download.pending",
                "The deck has run out. What is left is to settle the held Downloads.",
                ruling="deck-runs-out",
            ),
            "": Objection("phones.round.draw", "One card a round: {challenge} is still in play."),
        },
    ),
)
