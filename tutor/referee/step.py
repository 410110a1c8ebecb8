"""What the referee offers to enter next."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from tutor.play.game import Game
from tutor.play.offer import Offer
from tutor.referee.session import Entered

Offered = Mapping[str, Sequence[Offer]]


@dataclass(frozen=True)
class Step:
    """One tap. It makes `moves`, each read after the one before is made, or `opens` a form."""

    label: str
    moves: Callable[[Game], Iterable[Entered]] = lambda game: ()
    opens: Entered | None = None
    usual: bool = False  # what nearly always happens next
    spoken: str = ""


@dataclass(frozen=True)
class Prompt:
    question: str
    steps: Sequence[Step]


def one_move(label: str, do: str, by: str | None = None, **fields: object) -> Step:
    return Step(label, lambda game: [{"do": do, "by": by, **fields}])


def offers_by_move(game: Game) -> Offered:
    """A move that is not on offer has an empty list."""
    found = defaultdict(list)
    for offer in game.offers():
        found[offer.do].append(offer)
    return found
