"""Two tables that differ only in cards that one guest holds, tapped alike at random."""

from dataclasses import replace
from random import Random

from tests.together.phones import LocalTable

HOLDER = 1  # the seat whose hand differs
# These would leave the game, or show that it has a history that the twins do not share.
_LEFT_ALONE = ("Undo", "Rematch", "Download", "Switch the coach")


def assert_twins_look_alike(folder, game, swap, seed, taps, **options):
    """`swap` changes the first position. Returns how many taps were made while it stayed secret."""
    tables = [LocalTable(folder / name, game, **options) for name in ("one", "other")]
    for table in tables:
        table.open("")
        table.keeper.table.start()
    session = tables[1].session
    setup = session.game.setup
    session.game.setup = replace(setup, position=swap(setup.position))
    session.look_ahead()
    assert session.game.view(HOLDER) != tables[0].session.game.view(HOLDER)

    dice = Random(seed)
    for made in range(taps):
        for table in tables:
            table.tick()
        if tables[0].session.over or _known(tables[0]) != _known(tables[1]):
            return made
        twins = list(zip(*(table.pages for table in tables), strict=True))
        for one, other in twins[:HOLDER] + twins[HOLDER + 1 :]:
            assert one.html == other.html
            assert one.frame["announce"] == other.frame["announce"]
        _tap_both(*dice.choice(twins[:-1]), dice)
    return taps


def _known(table):
    """What the rules have shown the other seats, and what they have told them."""
    game = table.session.game
    seats = [None, *(seat for seat in game.table.seats if seat != HOLDER)]
    latest = [one.seen_by(seat).summary for one in game.log[-12:] for seat in seats]
    return [game.view(seat) for seat in seats], latest


def _tap_both(one, other, dice):
    common = [
        button
        for button in one.buttons
        if button in other.buttons and not button.description.startswith(_LEFT_ALONE)
    ]
    brisk = one.brisk()
    if brisk and dice.random() < 0.5:
        common = [button for button in common if button.description == brisk[1]]
    if common:
        button = dice.choice(common)
        for page in (one, other):
            page.send(page.message(button.key, button.name))
