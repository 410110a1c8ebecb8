"""How a game answers each kind of question, and what all games' answers share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from types import EllipsisType, ModuleType

from msgspec.structs import asdict

from tutor.asking.direct.facts import Facts
from tutor.asking.direct.kinds import kinds_of
from tutor.engine.fields import Move
from tutor.engine.rulebook import PlainFact, Rule, Ruling
from tutor.engine.words import distinct, fill, fold
from tutor.files.house_rules import HouseRules
from tutor.situation.situation import NoAnswerError, Situation
from tutor.situation.unknown import exactly
from tutor.spec import installed

Answering = Callable[[Situation, Facts], bool | int | str]


@dataclass(frozen=True)
class Questions:
    modules: Sequence[ModuleType] = ()  # each kind has a function of its name in one of these
    # For a game under way, whose position the situation already has. Facts gain `who` and `whom`.
    live: Mapping[str, Answering] = field(default_factory=dict)

    def answering(self, game: str, kind: str) -> Answering:
        if fact := kinds_of(game).kinds[kind].plain:
            return partial(_plain_answer, fact)
        if kinds_of(game).kinds[kind].live:
            return _needs_a_game
        name = kind.replace("-", "_")
        found = (vars(module).get(n) for module in self.modules for n in (name, f"{name}_"))
        answer: Answering = next(filter(None, found))
        return answer


def questions_of(game: str) -> Questions:
    spec = installed()[game]
    return spec.load(spec.questions, Questions())


def stating(house: HouseRules, fact: PlainFact) -> Rule | Ruling:
    """The rule or the ruling that states a plain fact."""
    return next(text for text in house.ruleset.rulebook.texts if fact in text.facts)


def filled_in(house: HouseRules, text: str) -> str:
    """With this table's value of each option that it quotes."""
    book = house.ruleset.book(house.sizes[0])
    return fill(text, asdict(book) | dict(house.options))


def _plain_answer(fact: PlainFact, s: Situation, f: Facts) -> bool | int | str:
    """No move is played, so there is no answer wherever a house rule might change it."""
    house, book = s.house, s.house.ruleset.rulebook
    source = stating(house, fact)
    about = {source.id, getattr(source, "rule", source.id)}
    for option in (book.options[key] for key in house.changed() if key in book.options):
        # A fact with a sentence of its own quotes a number as the table has set it.
        is_quoted = bool(fact.says and option.text)
        if option.id in fact.unless or (about.intersection(option.rules) and not is_quoted):
            raise NoAnswerError("A house rule bears on that, so go by the rule as it stands here.")
    sections = {book.rules[rule].section for rule in about if rule in book.rules}
    for rule in house.rules:
        near = {book.rules[one].section for one in house.ruleset.language.bears_on(rule)}
        if not fact.always and (rule.effects or near & sections):
            raise NoAnswerError("A house rule may bear on that, so go by the rules themselves.")
    answer = filled_in(house, str(fact.answer))
    if fact.asks.startswith("Who"):
        if not (fact.role or f.meant):
            raise NoAnswerError(f"It is the {answer}.")
        return getattr(f, fact.role or "meant") or answer
    return int(answer) if answer.isdecimal() else answer == "yes"


def _needs_a_game(s: Situation, f: Facts) -> int:
    raise NoAnswerError("Only a game under way can answer that. Follow yours in the referee.")


def player_meant(s: Situation, f: Facts) -> int:
    """The seat of the player who is asked about, in a game under way."""
    return s.table.players.index(f.who)


def whether_they_may(move: Callable[..., Move]) -> Answering:
    return lambda s, f: s.may(move(by=player_meant(s, f)))


def seat_holder(s: Situation, f: Facts, role: str) -> int:
    """Seat the players, and return the seat of this role. A neighbour's name will do."""
    if left := f.left:
        s.seat(distinct(role.title(), [left]), left, ...)
        return 0
    s.seat(*clockwise(f))
    return seat_of(s, f, getattr(f, role), role)


def clockwise(f: Facts) -> Sequence[str | EllipsisType]:
    if len(f.seat or ()) < 3:
        raise f.missing("seat")
    names: list[str] = f.seat
    return names if f.way == "clockwise" else names[::-1]


def seat_of(s: Situation, f: Facts, name: str, fact: str) -> int:
    for seat, player in enumerate(s.table.players):
        if fold(player) == fold(name):
            return seat
    raise f.missing(fact)


def scores(s: Situation, f: Facts, others: int = 0) -> tuple[int, ...]:
    """Seat the players who were listed. Any who must be added to make a table have `others`."""
    if len(f.player) < 2:
        raise f.missing("player")
    if len(f.player) != len(f.score):
        raise f.missing("score")
    s.seat(*f.player, ..., size=max(s.house.sizes[0], len(f.player)))
    return (*f.score, *[others] * (len(s.table.seats) - len(f.score)))


def numbered(s: Situation, f: Facts) -> tuple[int, ...]:
    """The same, where the players' names do not matter."""
    score = f.score
    s.seat(..., size=max(s.house.sizes[0], len(score)))
    return (*score, *[0] * (len(s.table.seats) - len(score)))


def rounds_later(s: Situation, f: Facts, role: str, effect: str) -> str:
    """Who has a role that moves one seat a round, unless a rule with this effect moves it."""
    if s.rules_that(effect):
        raise NoAnswerError("At this table a house rule can name who is next.")
    s.seat(*clockwise(f))
    order = s.table.clockwise_from(seat_of(s, f, getattr(f, role), role))
    rounds = f.rounds or f.until - f.round
    s.assume(rounds > 0, "That round is not a later one.")
    return s.table.players[order[exactly(rounds) % len(order)]]


def players(s: Situation, f: Facts) -> bool:
    allowed, count = s.house.sizes, 2 if f.pair == "yes" else f.players
    return bool(allowed[0] <= count <= allowed[-1])
