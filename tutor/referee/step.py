"""What the referee offers to enter next."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from tutor.play.game import Game
from tutor.play.offer import Offer
from tutor.referee.session import Entered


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


def offered(game: Game, do: str) -> list[Offer]:
    return [offer for offer in game.offers() if offer.do == do]
