"""What simulated games say of a house rule's effect, with confidence intervals."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

from msgspec import Struct

from tutor.analysis.simulation import GameResult
from tutor.engine.own.rule import OwnRule

CONFIDENCE = 0.95
FEWEST_GAMES = 30  # the intervals lean on the normal curve
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float


class PairedEstimate(Struct, frozen=True):
    name: str
    by_the_book: Estimate
    at_this_table: Estimate
    change: Estimate
    # Whether the change stands out from luck, allowing for how many things are compared.
    clear: bool


class Effect(Struct, frozen=True):
    games: int  # on each side
    unfinished: int  # under the house rules; each counts at the length where it was given up
    stuck: int  # of those, the games in which nobody had a move
    rounds: PairedEstimate
    seats: tuple[PairedEstimate, ...]  # chances of winning or sharing, clockwise from who began


class Use(Struct, frozen=True):
    """How often an own rule took effect, or ruled out a move that the book allows."""

    id: str
    text: str
    share_of_games: float | None  # None if it was not simulated
    share_of_rounds: float | None
    effect: Effect | None = None  # by itself, against the book

    def __str__(self) -> str:
        if self.share_of_games is None:
            return f"{self.text} Bots do not make this call, so it is left out."
        if not self.share_of_games:
            return f"{self.text} It did not apply in these games."
        shares = f"{self.share_of_games:.0%} of games, and {self.share_of_rounds:.0%} of rounds"
        alone = f" By itself: {' '.join(in_words(self.effect))}" if self.effect else ""
        return f"{self.text} It applied in {shares}.{alone}"


def uses_of(
    rules: Sequence[OwnRule], games: Sequence[GameResult], alone: Mapping[str, Effect | None]
) -> list[Use]:
    def use(rule: OwnRule) -> Use:
        if (rule.kind == "call" and not rule.offer) or not games:
            return Use(rule.id, rule.text, None, None)
        rounds = [game.applied.get(rule.id, 0) for game in games]
        share = sum(rounds) / sum(game.rounds for game in games)
        return Use(rule.id, rule.text, fmean(map(bool, rounds)), share, alone.get(rule.id))

    return list(map(use, rules))


def effect_of(
    book: Sequence[GameResult], own: Sequence[GameResult], players: int, first: str
) -> Effect:
    """Compare two lists of games, which are paired by their seeds."""
    strict = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / (players + 1))

    def compared(
        name: str, usual: Sequence[int], here: Sequence[int], share: bool
    ) -> PairedEstimate:
        changes = [b - a for a, b in zip(usual, here, strict=True)]
        estimate, wide = _share if share else _mean, _mean(changes, strict)
        clear = not wide.low <= 0 <= wide.high
        return PairedEstimate(name, estimate(usual), estimate(here), _mean(changes), clear)

    def wins(games: Sequence[GameResult], place: int) -> list[int]:
        return [(game.first + place) % players in game.winners for game in games]

    seats = [
        compared(f"Seat {place + 1}" if place else first, wins(book, place), wins(own, place), True)
        for place in range(players)
    ]
    rounds = compared("Rounds", [g.rounds for g in book], [g.rounds for g in own], False)
    unfinished, stuck = sum(not g.finished for g in own), sum(g.stuck for g in own)
    return Effect(len(own), unfinished, stuck, rounds, tuple(seats))


def _mean(values: Sequence[int], z: float = _Z) -> Estimate:
    mean, margin = fmean(values), z * stdev(values) / sqrt(len(values))
    return Estimate(mean, mean - margin, mean + margin)


def _share(values: Sequence[int]) -> Estimate:
    """Wilson's interval, which stays between 0 and 1."""
    size, share = len(values), fmean(values)
    pull = _Z**2 / size
    margin = _Z * sqrt(share * (1 - share) / size + pull / 4 / size)
    low, high = ((share + pull / 2 + side * margin) / (1 + pull) for side in (-1, 1))
    return Estimate(share, max(low, 0), min(high, 1))


def in_words(effect: Effect) -> list[str]:
    rounds, change = effect.rounds, effect.rounds.change
    usual, here = rounds.by_the_book.value, rounds.at_this_table.value
    trend = "No clear change in length"
    if rounds.clear:
        trend = f"Games are {'longer' if change.value > 0 else 'shorter'}"
    said = [
        f"{trend}: {here:.1f} rounds, against {usual:.1f} by the book "
        f"(a change of {change.low:+.1f} to {change.high:+.1f})."
    ]
    said += [
        f"{seat.name} wins {'more' if seat.change.value > 0 else 'less'} often: "
        f"{seat.at_this_table.value:.0%}, against {seat.by_the_book.value:.0%}."
        for seat in effect.seats
        if seat.clear
    ] or ["No seat's chance of winning changes by more than luck could explain."]
    if effect.stuck:
        said.append(f"{effect.stuck} of {effect.games} games got stuck.")
    if given_up := effect.unfinished - effect.stuck:
        said.append(f"The bots gave up {given_up} of {effect.games} games unfinished.")
    return said
