"""Pig: roll a die as often as you dare, and hold before a 1 takes the turn's points away."""

from collections.abc import Sequence
from random import Random
from typing import Annotated

from tutor.author import (
    BasePosition,
    Between,
    Edge,
    Move,
    Note,
    PerPlayer,
    Run,
    Seat,
    Table,
    Value,
    action,
    define_game,
    effect,
    forbids,
)


class Options(Value, frozen=True, kw_only=True):
    goal: Annotated[int, Between(1, 999)] = 100
    one_wipes_score: bool = False


class Position(BasePosition, frozen=True, kw_only=True):
    turn: Seat
    at_risk: int
    score: PerPlayer[int]


def start(table: Table, chance: Random) -> Position:
    return Position(phase="start", turn=0, at_risk=0, score=(0,) * len(table.seats))


class Roll(Move, frozen=True, kw_only=True):
    die: Annotated[int, Between(1, 6)] | None = None


class Hold(Move, frozen=True, kw_only=True):
    pass


ROLLED = Note("pig.roll", "{by} rolls a {die}, and has {total:point} at risk.")
LOST = Note("pig.one", "{by} rolls a 1, and scores nothing this turn.")
WIPED = Note("pig.one", "{by}'s score goes back to 0.")
NOT_YET = Note("pig.goal", "That is enough to win, once {by} holds.", ruling="hold-to-win")
BANKED = Note("pig.hold", "{by} holds and banks {at_risk:point}, for a score of {total}.")
NEXT = Note("pig.turn", "It is {who}'s turn.")
WON = Note("pig.goal", "That reaches {goal}, so {by} wins.")


@forbids("pig.turn", "It is {turn}'s turn, not {by}'s.")
def out_of_turn(table: Table, position: Position, by: int) -> bool:
    return by != position.turn


@action(Roll, "roll[ a {die}]", out_of_turn)
def roll(table: Table, position: Position, move: Roll, run: Run) -> Position:
    die = move.die or run.chance.randint(1, 6)
    run.record(die=die)
    if die == 1:
        run.say(LOST)
        if table.options.one_wipes_score and position.score[move.by]:
            run.say(WIPED)
            position = position.replace(score={move.by: 0})
        return pass_the_die(table, position, run)
    total = position.at_risk + die
    run.say(ROLLED, total=total)
    if position.score[move.by] + total >= table.options.goal:
        run.say(NOT_YET)
    return position.replace(phase="rolling", at_risk=total)


@action(Hold, "hold", out_of_turn, untimely="{by} cannot hold before rolling.")
def hold(table: Table, position: Position, move: Hold, run: Run) -> Position:
    total = position.score[move.by] + position.at_risk
    run.say(BANKED, total=total)
    position = position.replace(score={move.by: total}, at_risk=0)
    if total < table.options.goal:
        return pass_the_die(table, position, run)
    run.say(WON)
    return position.replace(phase="over", winners=(move.by,))


def pass_the_die(table: Table, position: Position, run: Run) -> Position:
    turn = table.left_of(position.turn)
    run.say(NEXT, who=turn)
    round_ = position.round + 1 if turn == 0 else position.round
    return position.replace(phase="start", round=round_, turn=turn, at_risk=0)


def hold_at_twenty(table: Table, position: Position, moves: Sequence[Move]) -> Move:
    needed = table.options.goal - position.score[position.turn]
    wanted = Hold if position.at_risk >= min(20, needed) else Roll
    return next((move for move in moves if isinstance(move, wanted)), moves[0])


GAINED = Note("pig.hold", "{who} gains {count:point}.")
DOCKED = Note("pig.hold", "{who} loses {count:no point}.")


@effect("Gain points", "{who} gains {count}", "point")
def gain_points(table: Table, position: Position, who: int, count: int, run: Run) -> Position:
    run.say(GAINED, who=who, count=count)
    return position.replace(score={who: position.score[who] + count})


@effect("Lose points", "{who} loses {count}", "point")
def lose_points(table: Table, position: Position, who: int, count: int, run: Run) -> Position:
    count = min(count, position.score[who])
    run.say(DOCKED, who=who, count=count)
    return position.replace(score={who: position.score[who] - count})


def leaders(position: Position) -> list[int]:
    return [seat for seat, score in enumerate(position.score) if score == max(position.score)]


SPEC = define_game(
    __name__,
    key="pig",
    title="Pig",
    players=range(2, 9),
    phases={"start": "A turn begins", "rolling": "Roll or hold", "over": "Game over"},
    edges=[
        Edge("start", "rolling", "roll", "the die shows 2 to 6", "pig.roll"),
        Edge("start", "start", "roll", "the die shows 1", "pig.one"),
        Edge("rolling", "start", "hold", "the player holds", "pig.hold"),
        Edge("rolling", "start", "roll", "the die shows 1", "pig.one"),
        Edge("rolling", "rolling", "roll", "the die shows 2 to 6", "pig.roll"),
        Edge("rolling", "over", "hold", "holding makes {goal} or more", "pig.goal"),
    ],
    options=Options,
    position=Position,
    start=start,
    actions=[roll, hold],
    bot=hold_at_twenty,
    facts={"at_risk": "the number of points at risk", "score": "score"},
    moments={"bust": ("a 1 is rolled", LOST)},
    effects=[gain_points, lose_points],
    leaders=leaders,
)
