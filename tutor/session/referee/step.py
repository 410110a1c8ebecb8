"""What the referee offers to enter next."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from tutor.play.match import Entered, Match
from tutor.play.offer import Offer
from tutor.play.verdict import Verdict

Offered = Mapping[str, Sequence[Offer]]
Moves = Callable[[Match], Iterable[Entered]]  # each is read after the one before is made
MOST_MOVES = 200  # of one tap. Under own rules, "until nobody is waiting" may never come.


@dataclass(frozen=True)
class NextStep:
    """One tap. It makes `moves`, or `opens` a form."""

    label: str
    moves: Moves = lambda game: ()
    opens: Entered | None = None
    usual: bool = False  # what nearly always happens next
    spoken: str = ""
    move: Entered | None = None  # if it makes just one

    def play(self, game: Match) -> Iterator[tuple[Entered, Verdict]]:
        """Makes its moves in the game, and yields each with its verdict, up to a refusal."""
        for move in islice(self.moves(game), MOST_MOVES):
            verdict = game.play(**move)
            yield move, verdict
            if not verdict:
                return


@dataclass(frozen=True)
class Prompt:
    question: str
    steps: Sequence[NextStep]
    folded: bool = False  # it is about an earlier round, and must not be taken for this one's


@dataclass(frozen=True)
class Query:
    """What the table must tell before a move can be made, such as how a flip fell."""

    question: str
    answers: Mapping[str, Entered]  # by its button's label, the fields that each gives the move


def one_move(label: str, do: str, by: str | None = None, **fields: object) -> NextStep:
    move = {"do": do, "by": by, **fields}
    return NextStep(label, lambda game: [move], move=move)


def offers_by_move(game: Match) -> Offered:
    """A move that is not on offer has an empty list."""
    found = defaultdict(list)
    for offer in game.offers():
        found[offer.do].append(offer)
    return found
