"""A session's saved form. It is opened by replaying it, and must lead to the table it had."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import msgspec
from msgspec import Struct

from tutor.files.errors import InputError
from tutor.files.formats import SAVED_GAME, check_format
from tutor.files.house_rules import HouseRules
from tutor.files.text import decode
from tutor.files.tree import from_python, parse
from tutor.play.match import Match, RefusedMove
from tutor.scenario.check import played_out
from tutor.scenario.expect import position_problems
from tutor.scenario.migration import is_a_saved_game, replayed_with_corrections
from tutor.scenario.scenario import Scenario, read_scenario
from tutor.session.by_game import session_of
from tutor.session.playthrough import Latecomer, Tap
from tutor.session.seats import LEARNER
from tutor.session.session import Session
from tutor.session.talk import Natural, Remark, Talk

Saved = TypeVar("Saved")
# A game stays as it was stored until it changes, so that opening it saves nothing.
_AS_STORED: "WeakKeyDictionary[Session, tuple[dict[str, Any], Any]]" = WeakKeyDictionary()


class _SavedGame(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    format: int
    game: dict[str, Any]  # with the moves that were undone, so that Redo survives a reload
    taps: list[Tap]
    at: int
    id: str = ""  # see `identity_of`
    latecomers: list[Latecomer] = []
    refused: list[RefusedMove] = []
    dealt: bool = False
    shared: bool = False
    bots: list[str] = []
    talk: Talk = msgspec.field(default_factory=Talk)


class _OlderTalk(Struct, forbid_unknown_fields=True):
    offer: dict[str, Natural] | None  # the fields of a move that a bot has put to the learner
    countdown: Natural | None  # seconds left
    declined: list[tuple[Natural, Natural]]
    done: bool
    rest: Natural
    elapsed: Natural
    remarks: list[Remark]
    choice: Natural = 0
    refused: list[tuple[str, str]] = []


class _OlderPractice(Struct, forbid_unknown_fields=True):
    """Format 1, in which only refereed games had taps."""

    format: int
    game: dict[str, Any]
    talk: _OlderTalk
    refused: list[RefusedMove] = []


def damaged(cause: str) -> InputError:
    return InputError(f"it is damaged: {cause}")


def read_saved(data: object, kind: type[Saved], newest: int, what: str) -> Saved:
    """Raises InputError if the data is damaged, or has a format after `newest`."""
    check_format(data, newest, what)
    try:
        # Through JSON, which refuses text that is not Unicode.
        return msgspec.json.decode(msgspec.json.encode(data), type=kind)
    except (msgspec.MsgspecError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise damaged(f"{error}.") from None


def identity_of(saved: Mapping[str, Any]) -> str:
    """Returns a saved game's id. One saved without an id gets the same in every tab."""
    stored = saved.get("id")
    if isinstance(stored, str) and stored:
        return stored
    return sha256(msgspec.json.encode(saved, order="sorted")).hexdigest()[:32]


def standing(session: Session) -> dict[str, Any]:
    """The saved form without its setup, moves and taps. Its size does not grow with the game."""
    saved = _SavedGame(
        format=SAVED_GAME,
        game={"expect": session.last_position},
        taps=[],
        at=session.at,
        id=session.id,
        latecomers=session.latecomers,
        refused=session.game.refused,
        dealt=session.dealt,
        shared=session.shared,
        bots=sorted(session.bot_names),
        talk=session.talk,
    )
    written: dict[str, Any] = msgspec.to_builtins(saved, str_keys=True)
    return written


def saved_form(session: Session) -> Any:
    saved = standing(session)
    saved["game"] = session.written_setup | {"steps": list(session.steps)} | saved["game"]
    saved["taps"] = msgspec.to_builtins(session.taps)
    as_opened, stored = _AS_STORED.get(session, (None, None))
    return stored if saved == as_opened else saved


def resumed(data: Any, clock: Callable[[], float] = time.time) -> Session:
    """Damaged or newer data raises InputError."""
    check_format(data, SAVED_GAME, "a saved game")
    is_older_practice = data["format"] == 1 and "talk" in data
    session = _older_practice(data) if is_older_practice else _session(data, clock)
    session.id = identity_of(data)
    _check_talk(session)
    session.look_ahead()
    _AS_STORED[session] = saved_form(session), data
    return session


def _session(data: object, clock: Callable[[], float]) -> Session:
    saved = read_saved(data, _SavedGame, SAVED_GAME, "a saved game")
    game = _stored_game(saved.game, saved.refused)
    ends = [tap.moves for tap in saved.taps]
    in_order = ends == sorted({0, *ends}) and ends[-1] == len(game.log)
    if not in_order or saved.at not in range(len(ends)):
        raise damaged("its steps do not fit its moves.")
    kind = session_of(game.ruleset.key)
    session = kind(game, clock, dealt=saved.dealt, shared=saved.shared, bots=saved.bots)
    session.taps, session.latecomers, session.talk = saved.taps, saved.latecomers, saved.talk
    session.go_to(saved.at)
    for latecomer in saved.latecomers:
        session.arrival(latecomer)  # refuses a damaged one now, rather than at every move
    return session


def _older_practice(data: object) -> Session:
    saved = read_saved(data, _OlderPractice, 1, "a practice game")
    game, said = _stored_game(saved.game, saved.refused), saved.talk
    session = session_of(game.ruleset.key)(game, dealt=True, bots=game.players[1:])
    race = session.race
    run = max(0, race.clock.seconds - (said.countdown or 0)) if race else 0
    session.taps = [Tap(0, run)]
    if game.log:
        session.taps.append(Tap(session.moves, said.elapsed, by_app=True))
    session.at = session.length
    session.talk = Talk(
        declined=said.declined,
        done=[LEARNER] if said.done else [],
        choices={LEARNER: said.choice},
        rest=min(said.rest, 9),
        elapsed=said.elapsed + run,
        remarks=said.remarks,
        refused=said.refused,
    )
    if said.offer is not None:
        move = session.older_proposal(said.offer)
        others = session.parties(move) - {LEARNER} if move else set()
        if not move or len(others) != 1 or max(others) >= len(game.players):
            raise damaged("what was being said does not fit the table.")
        session.propose(move, min(others), LEARNER)
    return session


def _check_talk(session: Session) -> None:
    game, talk = session.game, session.talk
    if session.bot_names and not (session.dealt and session.bots_can_play(Match(game.setup))):
        raise damaged("it was not dealt from packs that bots can play.")
    if session.is_practice and session.people != (LEARNER,):
        raise damaged("its bots do not fit its seats.")
    fits = all(remark.after <= len(session.line) for remark in talk.remarks)
    try:
        for proposal in talk.proposals:
            move = game.read(proposal.move)
            fits &= session.parties(move) == {proposal.by, proposal.to}
            fits &= session.runs and proposal.to in session.people and session.trial(move).legal
    except InputError:
        fits = False
    if not fits:
        raise damaged("what was being said does not fit the table.")


def imported(
    name: str, content: bytes, houses: Mapping[str, HouseRules], clock: Callable[[], float]
) -> Session:
    """A scenario, for the referee to follow."""
    tree = parse(decode(content))
    scenario = read_scenario(tree, Path(name), houses, uploaded=True)
    if is_a_saved_game(tree, scenario.setup.table.ruleset):
        # It was not played under rules that it does not list.
        unruled = {game: replace(house, rules=()) for game, house in houses.items()}
        scenario = read_scenario(tree, Path(name), unruled, uploaded=True)
    game = _replayed(scenario)
    return session_of(game.ruleset.key)(game, clock)


def _stored_game(written: dict[str, Any], refused: list[RefusedMove]) -> Match:
    try:
        game = _replayed(read_scenario(from_python(written), Path(), {}, uploaded=True))
    except InputError as error:
        raise damaged(error.cause) from None
    game.refused = refused
    return game


def _replayed(scenario: Scenario) -> Match:
    """Raises InputError unless its moves are legal and lead to the table that it expects."""
    try:
        game = played_out(scenario)
        for problem in position_problems(game.position, scenario.expect):
            raise InputError(f"its moves do not lead to the table that it expects: {problem}.")
    except InputError:
        if corrected := replayed_with_corrections(scenario):
            return corrected
        raise
    return game
