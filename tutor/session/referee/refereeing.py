"""What a game tells the referee, and what the referee does for a game that tells it nothing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from tutor.analysis.chance import ways
from tutor.analysis.moves import every_move
from tutor.asking.direct.kinds import Reading
from tutor.engine.fields import Move
from tutor.engine.own.calling import Call
from tutor.engine.ruleset import Pack
from tutor.engine.words import capital, label_of
from tutor.play.match import Entered, Match, MatchView
from tutor.play.offer import TABLE_NAME, Offer, deed_in_words
from tutor.play.verdict import Verdict
from tutor.session.referee.step import NextStep, Prompt, Query, one_move
from tutor.spec import installed

_MOST_BUTTONS = 12  # for one kind of move
_CALLERS_SHOWN = 4


def _a_step_for_each_offer(game: Match) -> Iterator[Prompt]:
    """With a button for each way that chance can fall, since the table has its own dice."""
    table, moves = game.table, every_move(game.table, game.now)

    def step(move: Move, note: str = "") -> NextStep:
        return one_move(capital(deed_in_words(table, game.now, move)) + note, **game.write(move))

    by_player: dict[str, list[NextStep]] = {}
    for offer in (o for o in table.offers(game.now) if not issubclass(o.action.move, Call)):
        own = [m for m in moves if type(m) is offer.action.move and m.by == offer.by]
        few = own[: _MOST_BUTTONS + 1]
        fallen = list(dict.fromkeys(s.move for m in few for s in ways(table, game.now, m)))
        by = game.players[offer.by] if offer.action.move.needs_player else None
        steps = by_player.setdefault(by or TABLE_NAME, [])
        if len(fallen) <= _MOST_BUTTONS:
            steps += map(step, fallen)
        else:
            word = offer.action.move.word()
            steps.append(NextStep(f"{label_of(word)}…", opens={"do": word, "by": by}))
        if len(own) <= _MOST_BUTTONS:
            steps += [step(move, " (in the app)") for move in own if move not in fallen]
    return (Prompt(name, steps) for name, steps in by_player.items())


@dataclass(frozen=True, kw_only=True)
class Refereeing:
    expected: Callable[[Match], Iterable[Prompt]] = _a_step_for_each_offer
    any_time: Callable[[MatchView], Sequence[NextStep]] = lambda game: ()
    ledger: Callable[[MatchView], Iterable[str]] = lambda game: ()  # what a table is apt to forget
    # The players for whom an overruled move could count, where the move leaves that open.
    sides: Callable[[Match, Entered], Sequence[str]] = lambda game, entered: ()
    # A move's fields that tell how one player's luck fell, which no repair hands to another.
    own_luck: tuple[str, ...] = ()
    # What the table has yet to tell of a verdict's move, given as it was entered and as made.
    untold: Callable[[Verdict, Entered, Entered], Iterable[Query]] = lambda *_: ()
    # For moves made before the first has resolved: the button, and each bundle's own.
    together: str = ""
    bundles: Sequence[tuple[str, str]] = ()
    # Where and when a late arrival sits, in words, if that is not for them to choose.
    fixed_seat: Callable[[MatchView], str] = lambda game: ""
    first_seat: str = ""  # the role of whoever is named first, if that gives them one
    # A card that each player starts with face up: what it is called, those of the packs that it
    # could be, and the scenario's `given` for those that were named, by player.
    starting_card: str = ""
    starting_cards: Callable[[Sequence[Pack]], Sequence[str]] = lambda packs: ()
    given: Callable[[Mapping[str, str]], Entered | None] = lambda named: None

    # For the setup card: each step's rule, with the option that puts a number on it; and each
    # figure's label, the question that gives it, and the options that it is shown only under.
    setup_steps: Sequence[tuple[str, str | None]] = ()
    figures: Sequence[tuple[str, Reading, tuple[str, ...]]] = ()


def refereeing_of(game: str) -> Refereeing:
    spec = installed()[game]
    return spec.load(spec.refereeing, Refereeing())


def prompts(game: Match) -> list[Prompt]:
    expected = refereeing_of(game.ruleset.key).expected(game)
    found = [*_calls_on_offer(game, "must"), *expected, *_calls_on_offer(game, "may")]
    return [prompt for prompt in found if prompt.steps]


def _calls_on_offer(game: Match, offer: str) -> Iterator[Prompt]:
    """A row of callers or, for a call about a player, a row for each of the next few callers."""
    for rule in (rule for rule in game.table.rules if rule.offer == offer):
        label = rule.on[0]
        own = [one for one in game.offers() if one.choices.get("rule") == (rule.id,)]
        if "target" not in rule.reads:
            yield Prompt(label, [_call(one, label) for one in own])
        elif offer == "must":
            for one in own[:_CALLERS_SHOWN]:
                steps = [_call(one, label, name) for name in one.choices["target"]]
                yield Prompt(f"{one.by}: {label}", steps)


def _call(offer: Offer, label: str, target: str | None = None) -> NextStep:
    rule = offer.choices["rule"][0]
    step = one_move(target or f"{offer.by}", offer.do, offer.by, rule=rule, target=target)
    return replace(step, spoken=f"{offer.by}: {label} {target or ''}".strip())


def calls(game: MatchView, *, offered_too: bool) -> list[NextStep]:
    """A button for each of the table's own rules that waits for one."""
    do = next(kind.word() for kind in game.table.actions if issubclass(kind, Call))
    rules = (rule for rule in game.table.rules if rule.kind == "call")
    rules = (rule for rule in rules if offered_too or not rule.offer)
    return [NextStep(f"{rule.on[0]}…", opens={"do": do, "rule": rule.id}) for rule in rules]
