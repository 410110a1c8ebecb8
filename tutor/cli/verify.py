"""`verify`."""

import json
import os
import sys
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Annotated

import typer

from tutor.analysis.bounds import Depth
from tutor.analysis.scenarios import Written, read_back
from tutor.analysis.slips import slips_in
from tutor.analysis.verifier import Verifier
from tutor.analysis.verifier.results import PropertyFinding, SearchResult, Verification
from tutor.analysis.work import finished
from tutor.cli.cores import Cores, Tell, on_all_cores
from tutor.cli.notices import checked_house
from tutor.cli.options import (
    FINDING,
    AsJson,
    Encoding,
    GameName,
    HouseRulesFiles,
    PackFiles,
    packs_of,
)
from tutor.cli.report import position_in_words, print_wrapped
from tutor.engine.ruleset import Pack
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules
from tutor.files.write import to_yaml
from tutor.scenario.check import replay
from tutor.scenario.report import Report

SaveTo = Annotated[
    Path | None,
    typer.Option("--save", metavar="FOLDER", help="Write the games found there, as scenarios."),
]
_LAST_MOVES = 30  # of a longer game, only these are printed
_COLOURS = {"proved": "green", "no fault found": "green", "refuted": "red", "unknown": "yellow"}


def verify(
    game: GameName,
    house_rules: HouseRulesFiles = None,
    pack_files: PackFiles = None,
    _encoding: Encoding = None,
    as_json: AsJson = False,
    quick: Annotated[bool, typer.Option("--quick", help="Only the smallest tables.")] = False,
    deep: Annotated[bool, typer.Option("--deep", help="Larger tables; takes minutes.")] = False,
    most: Annotated[
        int | None,
        typer.Option("--max-positions", min=1, help="Stop each table here, with the rest unknown."),
    ] = None,
    save: SaveTo = None,
    cores: Cores = None,
) -> None:
    """Search for faults in the rules, such as a game that gets stuck or cannot end."""
    if quick and deep:
        raise InputError("choose one of --quick and --deep.")
    depth: Depth = "quick" if quick else "deep" if deep else "default"
    packs = packs_of(game, pack_files)
    house = checked_house(game, house_rules, packs)
    make_folder(save)
    verifier = Verifier(house, depth, packs)
    # The last tables are the largest, so they start first. Random games are short.
    tables = len(verifier.tables)
    order = [*reversed(range(tables)), *range(tables, verifier.searches)]
    jobs = [partial(_search, house, depth, packs, most, index) for index in order]
    found = on_all_cores(jobs, cores, "positions found")
    results = [found[order.index(index)] for index in range(verifier.searches)]
    verification = finished(verifier.conclude(results))
    slips = slips_in(house, packs)
    if as_json:
        print(json.dumps(verification.to_dict() | {"slips": [slip.to_dict() for slip in slips]}))
    else:
        typer.secho(f"Result: {verification.result}", bold=True)
        print_properties(verification)
        _print_bounds(verification)
        _print_allowed(verification)
    shown = {f"{house.game}-slip-{n}": s.scenario for n, s in enumerate(slips, 1) if s.scenario}
    save_scenarios(save, scenarios_of(verification) | shown, quietly=as_json)
    raise typer.Exit(0 if verification.holds else FINDING)


def _search(
    house: HouseRules, depth: Depth, packs: list[Pack], most: int | None, index: int, tell: Tell
) -> SearchResult:
    search = Verifier(house, depth, packs).search(index)
    for _ in search.work(most):
        tell(*search.progress)
    return search.result()


def _print_bounds(verification: Verification) -> None:
    typer.secho(f"\nWithin these bounds ({verification.states:,} positions in all)", bold=True)
    for table in verification.tables:
        extent = "all" if table.exhaustive else "a sample of"
        print_wrapped(f"{table.name}: {extent} {table.states:,} positions", "  ")
        options = ", ".join(f"{key} {value}" for key, value in table.options.items())
        played_with = f" Played with {options}." if options else ""
        beyond = f" Moves also led to {table.cut_off:,} positions beyond." if table.cut_off else ""
        print_wrapped(table.limits + played_with + beyond, "    ")
    if verification.abstracts:
        print_wrapped(f"Abstracted: {'; '.join(verification.abstracts)}.", "  ")


def print_properties(verification: Verification) -> None:
    width = max(map(len, verification.properties.values()))
    for name, status in verification.properties.items():
        label = typer.style(status.ljust(width), fg=_COLOURS[status])
        typer.echo(f"  {label}  {verification.claims[name]}")
        for finding in verification.findings:
            if finding.property == name:
                print_finding(finding)


def print_finding(finding: PropertyFinding) -> None:
    where = f" (Found in “{finding.table}”.)" if finding.table else ""
    print_wrapped(finding.message + where, "    ")
    if finding.set_up:
        print_wrapped("This game starts from a position that was set up to try the rule.", "    ")
    if finding.scenario:
        report = replay(read_back(finding.scenario, {}))
        assert report.game is not None
        print_moves(report)
        print_wrapped(f"Last position: {position_in_words(report.game.position)}", "    ")


def print_moves(report: Report) -> None:
    steps = list(enumerate(report.steps, 1))
    if len(steps) > _LAST_MOVES:
        typer.echo(f"      The last {_LAST_MOVES} of its {len(steps):,} moves:")
    for number, step in steps[-_LAST_MOVES:]:
        typer.echo(f"    {number:>3}. {step.verdict.description}")


def _print_allowed(verification: Verification) -> None:
    if verification.allowed:
        typer.secho("\nAllowed by the rules, and no fault", bold=True)
    for allowed in verification.allowed:
        moves = f"moves {allowed.repeat_from} to {len(allowed.scenario['steps'])} can repeat"
        print_wrapped(f"{allowed.message} [{allowed.rule}; {moves}]", "  ")


def scenarios_of(verification: Verification) -> dict[str, Written]:
    found = [(f.property.replace("_", "-"), f.scenario) for f in verification.findings]
    found += [("allowed", allowed.scenario) for allowed in verification.allowed]
    named = ((f"{verification.game}-{n}-{name}", s) for n, (name, s) in enumerate(found, 1))
    return {name: scenario for name, scenario in named if scenario}


def make_folder(folder: Path | None) -> None:
    """Make the folder before the long search, so that a bad path loses no work."""
    try:
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot be made: {error.strerror}.", file=str(folder)) from None


def save_as(path: Path, text: str) -> None:
    """Write a file. If a different one has that name, keep it and number the new one."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    content = text.encode()
    try:
        for free in chain([path], numbered):
            if free.is_file() and free.read_bytes() == content:
                return
            if not os.path.lexists(free):
                free.write_bytes(content)
                break
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}.", file=error.filename) from None
    if free != path:
        print(f"{path} is there already, so the new one is {free.name}.", file=sys.stderr)


def save_scenarios(folder: Path | None, scenarios: dict[str, Written], *, quietly: bool) -> None:
    for name, scenario in scenarios.items() if folder else ():
        save_as(Path(folder or "", f"{name}.yaml"), to_yaml(scenario))
    if scenarios and not quietly:
        hint = "Add --save FOLDER to keep the games found, for `check` or `serve --lessons`."
        print(f"\nThe games found are in {folder}." if folder else f"\n{hint}")
