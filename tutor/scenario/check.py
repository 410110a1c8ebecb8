"""Replaying scenarios against what they expect."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tutor.engine.own.rule import OwnRule
from tutor.engine.ruleset import Pack
from tutor.engine.words import listed
from tutor.files.errors import InputError, in_file
from tutor.files.header import read_header, read_tree
from tutor.files.house_rules import (
    FilePath,
    GivenHouses,
    HouseRules,
    house_rules_for,
    is_house_rules,
    load_house_rules,
    other_game,
    read_house_rules,
)
from tutor.files.packs import is_pack, read_pack
from tutor.files.setup import Setup
from tutor.play.game import Game, as_game, match_of
from tutor.play.match import Match
from tutor.play.verdict import Verdict
from tutor.scenario.causes import Causes
from tutor.scenario.expect import Problem, position_problems, verdict_problems
from tutor.scenario.passage import Passage
from tutor.scenario.report import CheckedStep, Report, Reports, with_public_verdicts
from tutor.scenario.scenario import Choice, Scenario, ScenarioStep, load_scenario, read_scenario

SUFFIXES = (".yaml", ".yml", ".json")
_STOPPED = "checking stops here, since the rest of the file is about other players"
_STALE = (
    "this lesson's own copy of {} does not agree with the house-rules file. "
    "Delete the copy, and the lesson will follow that file"
)


class Read(NamedTuple):
    """The rules and cards in a file that has been read."""

    house: HouseRules
    packs: Sequence[Pack] = ()
    setup: Setup | None = None  # if it is a scenario
    shared: Sequence[OwnRule] = ()  # those of its rules that come from a house-rules file


OnRead = Callable[[object, Read], None]  # hears of each file, with its path


def check(*paths: FilePath, house_rules: GivenHouses = None) -> Reports:
    """Check scenario files and folders. A broken file gets a report like any other."""
    if not paths:
        raise InputError("name at least one file or folder to check.")
    return Reports(map(with_public_verdicts, check_each(paths, house_rules)))


def load(path: FilePath, *, house_rules: GivenHouses = None) -> Game:
    """Returns the game that a scenario or a saved game ends in.

    Raises InputError if a move that the file expects to be legal is not, since the game
    would then be a different one.
    """
    houses = load_house_rules(house_rules)
    scenario = load_scenario(Path(path), houses)
    house_rules_for(scenario.setup.table.ruleset, houses)
    return as_game(played_out(scenario))


def played_out(scenario: Scenario) -> Match:
    game = Match(scenario.setup)
    for step in scenario.steps:
        verdict = game.play_move(step.move)
        if not verdict and not step.expect.get("illegal"):
            raise InputError(f"this move is illegal: {verdict.summary}", step.line, scenario.file)
        if step.seats_other_players(verdict):
            cause = "this move is legal, so the players are not those that the file goes on with."
            raise InputError(cause, step.line, scenario.file)
    return game


def check_each(
    paths: Iterable[FilePath], house_rules: GivenHouses, on_read: OnRead = lambda file, read: None
) -> Iterator[Report]:
    try:
        houses = load_house_rules(house_rules)
    except InputError as error:
        yield Report(str(error.file), error=error)
        return
    for house in houses.values():
        on_read(house.file, Read(house))
    games = set()
    for path in paths:
        for report in _check_path(path, houses, on_read):
            if report.game is not None:
                games.add(match_of(report.game).ruleset.key)
            yield report
    # A folder may mix the games; house rules that fit none of it were given by mistake.
    if houses and games and games.isdisjoint(houses):
        house = next(iter(houses.values()))
        yield Report(str(house.file), error=other_game(house, min(games)))


def replay(scenario: Scenario) -> Report:
    game, steps = Match(scenario.setup), []
    report = Report(scenario.file, scenario.title, as_game(game), _final_line=scenario.expect_line)
    causes, verdicts = Causes(scenario), []
    for step in scenario.steps:
        tried = [
            f"the move to try on line {choice.line}: {problem}"
            for choice in step.tries
            for problem in choice_problems(game.judge_move(choice.move), choice)
        ]
        tried += _unmet_assumptions(game, step)
        verdict = game.play_move(step.move)
        verdicts.append(verdict)
        problems = causes.added_to(partial(choice_problems, choice=step), verdicts)
        if step.seats_other_players(verdict):
            steps.append(CheckedStep(step.line, verdict, (*problems, _STOPPED)))
            return replace(report, steps=tuple(steps))
        missed = [f"its own goal: {p}" for p in position_problems(verdict.position, step.goal)]
        problems += [*tried, *missed, *_unanswerable(verdict, step)]
        steps.append(CheckedStep(step.line, verdict, tuple(problems)))
    final = list(map(str, position_problems(game.position, scenario.expect)))
    if final and verdicts:
        final = causes.added_to(lambda v: position_problems(v.position, scenario.expect), verdicts)
    for passage in scenario.passages:
        played = sum(step.verdict.legal for step in steps[: passage.after])
        final += _unmet_assumptions(Match(game.setup, game.log[:played]), passage)
    if scenario.stale and scenario.is_lesson:
        final.append(_STALE.format(listed(scenario.stale)))
    return replace(report, steps=tuple(steps), final_problems=tuple(final))


def _unmet_assumptions(game: Match, step: ScenarioStep | Passage) -> list[str]:
    problems = position_problems(game.position, step.assumes) if step.assumes else ()
    return [f"what a step assumes: {problem}" for problem in problems]


def choice_problems(verdict: Verdict, choice: Choice) -> list[Problem]:
    problems = list(verdict_problems(verdict, choice.expect))
    if not choice.seats_other_players(verdict):
        problems += position_problems(verdict.position, choice.expect)
    return problems


def _unanswerable(verdict: Verdict, step: ScenarioStep) -> Iterator[str]:
    if step.choices and verdict and (truth := step.foretold(verdict.position)) not in step.choices:
        named = listed(truth) if isinstance(truth, tuple) else truth
        answer = "Nobody" if named in (None, "") else named
        yield f"its 'choices' leave out the true answer, {answer}"


def scenario_files(folder: Path) -> Iterator[Path]:
    """Yields every scenario below a folder, in order. Hidden ones, like .github, are skipped."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(files):
            path = Path(parent, name)
            if path.suffix.lower() in SUFFIXES and not name.startswith(".") and not path.is_fifo():
                yield path


def _check_path(
    path: FilePath, houses: Mapping[str, HouseRules], on_read: OnRead
) -> Iterator[Report]:
    in_folder = os.path.isdir(path)  # Path.is_dir raises on an over-long name
    found = False
    for file in scenario_files(Path(path)) if in_folder else [Path(path)]:
        if (report := _check_file(file, houses, on_read, in_folder=in_folder)) is not None:
            found = True
            yield report
    if not found:
        cause = f"this folder holds no scenario ({', '.join(SUFFIXES)})."
        yield Report(str(path), error=InputError(cause, file=str(path)))


def _check_file(
    path: Path, houses: Mapping[str, HouseRules], on_read: OnRead, *, in_folder: bool
) -> Report | None:
    """Returns None for a sound house-rules file or pack that lies among the scenarios."""
    try:
        with in_file(path):
            node = read_tree(path)
            if in_folder and is_house_rules(node):
                on_read(path, Read(read_house_rules(node)))
                return None
            if in_folder and is_pack(node):
                pack, game = read_pack(node), read_header(node, "card pack", ()).key
                on_read(path, Read(HouseRules(game), [pack]))
                return None
            scenario = read_scenario(node, path, houses)
            setup, club = scenario.setup, houses.get(scenario.setup.house.game)
            on_read(path, Read(setup.house, setup.table.packs, setup, club.rules if club else ()))
            return replay(scenario)
    except InputError as error:
        return Report(str(path), error=error)
