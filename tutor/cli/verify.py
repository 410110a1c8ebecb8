"""`verify`."""

import json
import os
import sys
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Annotated

import typer

from tutor.analysis.scenarios import Written, read_back
from tutor.analysis.verifier import Verifier
from tutor.analysis.verifier.bounds import Depth
from tutor.analysis.verifier.results import Explored, Verification
from tutor.cli.cores import Cores, Tell, on_all_cores
from tutor.cli.options import FINDING, AsJson, Encoding, GameName, HouseRulesFiles, house_of
from tutor.cli.report import print_wrapped
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules
from tutor.files.write import to_yaml
from tutor.scenario.check import replay

SaveTo = Annotated[
    Path | None,
    typer.Option("--save", metavar="FOLDER", help="Write the games found there, as scenarios."),
]
_COLOURS = {"proved": "green", "refuted": "red", "unknown": "yellow"}


def verify(
    game: GameName,
    house_rules: HouseRulesFiles = None,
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
    """Explore every position of small tables, and prove that the rules hold together."""
    if quick and deep:
        raise InputError("choose one of --quick and --deep.")
    depth: Depth = "quick" if quick else "deep" if deep else "default"
    house = house_of(game, house_rules)
    make_folder(save)
    verifier = Verifier(house, depth)
    # The last tables are the largest, so they start first.
    order = range(len(verifier.tables))[::-1]
    explored = on_all_cores(partial(_inspect, house, depth, most), order, cores, "positions found")
    verification = verifier.conclude(explored[::-1])
    if as_json:
        print(json.dumps(verification.to_dict()))
    else:
        _print_bounds(verification)
        print_properties(verification)
        _print_allowed(verification)
    save_scenarios(save, scenarios_of(verification), quietly=as_json)
    raise typer.Exit(0 if verification.holds else FINDING)


def _inspect(house: HouseRules, depth: Depth, most: int | None, index: int, tell: Tell) -> Explored:
    inspection = Verifier(house, depth).inspection(index)
    for _ in inspection.work(most):
        tell(inspection.space.explored, len(inspection.space.positions))
    tell(inspection.space.explored, inspection.space.explored)
    return inspection.result()


def _print_bounds(verification: Verification) -> None:
    typer.secho(f"Bounds ({verification.states:,} positions in all)", bold=True)
    for table in verification.tables:
        counts = f"{table.states:,} positions, {table.transitions:,} moves"
        typer.echo(f"  {table.name}: {counts}, {table.cut_off:,} positions cut off")
        options = ", ".join(f"{key} {value}" for key, value in table.options.items())
        print_wrapped(table.limits + (f" Played with {options}." if options else ""), "    ")
    if verification.abstracts:
        print_wrapped(f"Abstracted: {'; '.join(verification.abstracts)}.", "  ")
    typer.secho("\nWithin these bounds", bold=True)


def print_properties(verification: Verification) -> None:
    for name, status in verification.properties.items():
        typer.echo(
            f"  {typer.style(f'{status:<8}', fg=_COLOURS[status])} {verification.claims[name]}"
        )
        for finding in verification.findings:
            if finding.property == name:
                where = f" (At the table “{finding.table}”.)" if finding.table else ""
                print_wrapped(finding.message + where, "    ")
                if finding.scenario:
                    print_moves(finding.scenario)


def print_moves(scenario: Written) -> None:
    steps = replay(read_back(scenario, {})).steps
    if not steps:
        typer.echo("      This is so before the first move.")
    for number, step in enumerate(steps, 1):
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
    """Before the long part, so that a bad path loses no work."""
    try:
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot be made: {error.strerror}.", file=str(folder)) from None


def save_as(path: Path, text: str) -> None:
    """An earlier file may have been edited, so one that differs is kept, and this is numbered."""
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
