"""The review of a game: the moments that mattered in it."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tutor.learn.review.moment import Moment
from tutor.learn.review.refusals import refused_moves
from tutor.play.match import Match
from tutor.spec import installed

_MOST_MOMENTS, _MOST_OF_A_KIND = 3, 2


@dataclass(frozen=True)
class Reviewer:
    """What a game adds to its review."""

    score: str = ""  # the position's field that has each player's score
    # (game, the learner's present seat or None for anyone): the moments other than refused moves.
    moments: Callable[[Match, int | None], Iterable[Moment]] = lambda game, learner: ()


def reviewer_of(game: str) -> Reviewer:
    spec = installed()[game]
    return spec.load(spec.review, Reviewer())


def moments_of(game: Match, learner: int | None = None) -> list[Moment]:
    """The few that cost most, in that order.

    With a learner's seat, they are all that player's, and show no card of another's. With None
    they are anyone's, each with its own player's cards, for a device that holds every seat.
    """
    found = [*refused_moves(game, learner), *reviewer_of(game.ruleset.key).moments(game, learner)]
    found.sort(key=lambda moment: (-moment.cost, -moment.after))
    in_words = [(moment.title, moment.text) for moment in found]
    found = [found[in_words.index(words)] for words in dict.fromkeys(in_words)]
    # A title is repeated only if nothing else is left to show.
    costliest = {moment.title: moment for moment in reversed(found)}
    chosen, kinds = [], Counter[str]()
    for moment in sorted(found, key=lambda moment: moment is not costliest[moment.title]):
        kinds[moment.kind] += 1
        if kinds[moment.kind] <= _MOST_OF_A_KIND:
            chosen.append(moment)
    return sorted(chosen[:_MOST_MOMENTS], key=lambda moment: -moment.cost)
