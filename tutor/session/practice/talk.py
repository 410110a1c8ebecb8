"""What is being said at a practice table."""

from typing import Annotated

from msgspec import Meta, Struct

Natural = Annotated[int, Meta(ge=0, le=10**9)]


class Remark(Struct, frozen=True, forbid_unknown_fields=True):
    """Table talk, which is no move: the answer to a proposal."""

    after: Natural  # how many moves had been made
    text: str


class Talk(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """All that a session knows besides the moves."""

    offer: dict[str, Natural] | None  # the fields of a move that a bot has put to the human
    countdown: Natural | None  # seconds left to act in
    declined: list[tuple[Natural, Natural]]  # who proposed something, and who said no
    done: bool  # the human has nothing more to do, unless something changes
    rest: Annotated[int, Meta(ge=0, le=9)]  # ticks left for reading the last move
    elapsed: Natural  # seconds on the game's timer, if it has one
    remarks: list[Remark]
    choice: Natural = 0  # what the human last chose to show, in a game where the table sees it
    # Games from earlier releases keep no refused moves, only each rule broken and how.
    refused: list[tuple[str, str]] = []
