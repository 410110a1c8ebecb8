"""What is being said at a table, which is no move."""

from typing import Annotated, Any

from msgspec import Meta, Struct

Natural = Annotated[int, Meta(ge=0, le=10**9)]


class Remark(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    after: Natural  # how many moves had been made
    text: str
    to: Natural | None = None  # the one seat that hears it


class Proposal(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A move that takes two, put by one seat to the other."""

    move: dict[str, Any]
    by: Natural
    to: Natural
    agreed: bool = False  # both want it, and `to` has only to tell how their chance fell


class Talk(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """All that a session knows besides the moves. Players are given by their seats."""

    proposals: list[Proposal] = []
    declined: list[tuple[Natural, Natural]] = []  # who proposed something, and who said no
    done: list[Natural] = []  # those with nothing more to do, unless something changes
    # What a player has chosen ahead of the move that shows it. Each game gives it a meaning.
    choices: dict[Natural, Natural] = {}
    rest: Annotated[int, Meta(ge=0, le=9)] = 0  # ticks left for reading the last move
    elapsed: Natural = 0  # the seconds for which clocks have run, where the app keeps time
    remarks: list[Remark] = []
    revealed: bool = False  # whether someone at a shared table has downloaded the app's deal
    # Games from earlier releases keep no refused moves, only each rule broken and how.
    refused: list[tuple[str, str]] = []
