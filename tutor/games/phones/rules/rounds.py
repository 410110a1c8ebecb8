"""The end of a round: who keeps the card, who is Influencer next, and when the game is won."""

from msgspec.structs import replace

from tutor.engine.action import Run
from tutor.engine.clause import Note
from tutor.engine.own.memory import noted, recalled
from tutor.engine.table import seam
from .position import Held, PhonesTable, Position

DRAWS_NEXT = "draws_next"  # whom one of the table's own rules has named

KEPT = Note("phones.round.winner", "{who} keeps the card.", kind="card_won")
UPGRADED = Note("phones.upgrade.carry", "{who} also collects {count:Upgrade}.", kind="upgrades_won")
NEXT = Note("phones.influencer.next", "{who} is the Influencer for round {count}.")
WON = Note("phones.goal", "{who} has {count:card}, and wins the game.", option="cards_to_win")
OVERSHOT = Note("phones.goal", ruling="reaching-the-goal")
OTHER_LENGTH = Note("phones.length")
VOID = Note(
    "phones.download.pending", "Downloads still held score for nobody.", ruling="held-downloads"
)
VOID_UPGRADES = Note("phones.upgrade.carry", ruling="upgrade-unwon")
RELEASED = Note(
    "phones.upgrade.carry",
    "With nobody to win that Download, the next winner collects its {count:Upgrade}.",
    ruling="upgrade-unwon",
)
DECK_EMPTY = Note(
    "phones.goal phones.download.pending",
    "The deck has run out; the game ends once the held Downloads are settled.",
    ruling="deck-runs-out",
)
MOST_CARDS = Note(
    "phones.goal",
    "The deck has run out, so the game goes to {people}, with {count:card}.",
    ruling="deck-runs-out",
)


def upgrades_due(t: PhonesTable, p: Position) -> int:
    """How many of the waiting Upgrades go with one win."""
    return p.upgrades if t.options.stacked_upgrades == "all_at_once" else min(p.upgrades, 1)


@seam
def has_won(t: PhonesTable, p: Position, seat: int) -> bool:
    return p.cards[seat] >= goal(t, p, seat)


def goal(t: PhonesTable, p: Position, seat: int) -> int:
    return t.number("cards_to_win", p, seat, t.options.cards_to_win)


def at_the_goal(t: PhonesTable, p: Position) -> tuple[int, ...]:
    """Of several who reach theirs at once, those with the most cards."""
    seats = [seat for seat in t.seats if has_won(t, p, seat)]
    return tuple([seat for seat in seats if p.cards[seat] == max(p.cards[s] for s in seats)])


def score(
    t: PhonesTable, p: Position, seat: int, upgrades: int, run: Run, card: str | None = "download"
) -> Position:
    """Give a player a challenge card and its Upgrades, which may win the game."""
    run.say(KEPT, who=seat)
    if upgrades:
        run.say(UPGRADED, who=seat, count=upgrades)
    cards = list(p.cards)
    cards[seat] += 1 + upgrades
    p = t.noting(replace(p, cards=tuple(cards)), "last_winner", seat)
    p = t.moment("card_won", p, run, winner=seat, challenge=card)
    if p.phase == "over" or not has_won(t, p, seat):
        return p
    run.say(WON, who=seat, count=p.cards[seat])
    if p.cards[seat] > goal(t, p, seat):
        run.say(OVERSHOT)
    if t.options.cards_to_win != t.book.cards_to_win:
        run.say(OTHER_LENGTH)
    if p.held:
        run.say(VOID)
    if any(held.upgrades for held in p.held):
        run.say(VOID_UPGRADES)
    return game_over(p, (seat,))


def win_round(t: PhonesTable, p: Position, seat: int, run: Run) -> Position:
    run.via.append("round.won")
    upgrades = upgrades_due(t, p)
    p = score(t, replace(p, upgrades=p.upgrades - upgrades), seat, upgrades, run, p.challenge)
    return p if p.phase == "over" else next_round(t, p, run, seat)


def next_round(t: PhonesTable, p: Position, run: Run, winner: int | None = None) -> Position:
    run.via.append("round.end")
    if p.phase != "over":  # a correction may reopen the game
        p = t.moment("round_ends", p, run, winner=winner, last_winner=recalled(p, "last_winner"))
        if p.phase == "over":
            return p
    p = cleared(p)
    if p.deck == ():
        return end_if_settled(t, p, run)
    if (influencer := recalled(p, DRAWS_NEXT)) is None:
        influencer = t.left_of(p.influencer)
    else:
        p = noted(p, DRAWS_NEXT, None)
    run.say(NEXT, who=influencer, count=p.round + 1)
    return replace(p, round=p.round + 1, influencer=influencer)


def may_win(t: PhonesTable, held: Held) -> tuple[int, ...]:
    holder_plays = t.options.influencer_plays or held.inherited
    out = held.sat_out if holder_plays else held.sat_out | {held.holder}
    return tuple([seat for seat in t.seats if seat not in out])


def release_upgrades(t: PhonesTable, p: Position, run: Run) -> Position:
    """Take them off any held Download that nobody can win."""
    stranded = sum([held.upgrades for held in p.held if not may_win(t, held)])
    if not stranded:
        return p
    run.say(RELEASED, count=stranded)
    kept = [held if may_win(t, held) else replace(held, upgrades=0) for held in p.held]
    return replace(p, held=tuple(kept), upgrades=p.upgrades + stranded)


def end_if_settled(t: PhonesTable, p: Position, run: Run) -> Position:
    """With the deck used up, the most cards win as soon as no held card can still be won."""
    if any(may_win(t, held) for held in p.held):
        run.say(DECK_EMPTY)
        return p
    most = max(p.cards)
    people = tuple(seat for seat, cards in enumerate(p.cards) if cards == most)
    run.say(MOST_CARDS, people=people, count=most)
    return game_over(p, people)


def cleared(p: Position) -> Position:
    return Position(
        round=p.round,
        influencer=p.influencer,
        cards=p.cards,
        upgrades=p.upgrades,
        deck=p.deck,
        held=p.held,
        house_memory=p.house_memory,
    )


def game_over(p: Position, winners: tuple[int, ...]) -> Position:
    return replace(cleared(p), phase="over", held=(), winners=winners)
