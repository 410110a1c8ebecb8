"""`what-if`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tutor.analysis.scenarios import read_back
from tutor.analysis.what_if import WhatIf
from tutor.analysis.what_if.effect import FEWEST_GAMES, Effect, PairedEstimate, in_words
from tutor.analysis.work import finished
from tutor.cli.cores import Cores
from tutor.cli.notices import notice_slips
from tutor.cli.options import FINDING, AsJson, Encoding, HouseRulesFiles, PackFiles, packs_of
from tutor.cli.report import position_in_words, print_wrapped
from tutor.cli.simulate import MOST_GAMES, BotsName, Players, Seed, bots_named, play_all, table_size
from tutor.cli.verify import (
    SaveTo,
    make_folder,
    print_moves,
    print_properties,
    save_as,
    save_scenarios,
    scenarios_of,
)
from tutor.engine.words import counted
from tutor.files.errors import InputError
from tutor.files.house_rules import load_house_rules
from tutor.scenario.check import replay, scenario_files

_BAR = 30


def what_if(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="A house-rules file.", show_default=False)
    ] = None,
    house_rules: HouseRulesFiles = None,
    pack_files: PackFiles = None,
    _encoding: Encoding = None,
    scenarios: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH", help="Also list which of these scenarios change."),
    ] = None,
    edge_cases: Annotated[
        bool, typer.Option("--edge-cases", help="Also list which of our own scenarios change.")
    ] = False,
    players: Players = None,
    games: Annotated[
        int, typer.Option(min=FEWEST_GAMES, max=MOST_GAMES, help="How many to play each way.")
    ] = 300,
    seed: Seed = "0",
    bots: BotsName = "sensible",
    save: SaveTo = None,
    as_json: AsJson = False,
    cores: Cores = None,
) -> None:
    """Find out what house rules change, and whether they break the game."""
    houses = load_house_rules([*filter(None, [file]), *(house_rules or ())])
    if len(houses) != 1:
        raise InputError("name one house-rules file, as in: rules-tutor what-if club.yaml")
    (house,) = houses.values()
    packs = packs_of(house.game, pack_files)
    notice_slips(house, packs)
    study = WhatIf(house, bots_named(bots, house), table_size(house, players), seed, packs)
    make_folder(save)
    if scenarios or edge_cases:
        finished(study.replay(_files(scenarios or []) + (study.edge_cases() if edge_cases else [])))
    finished(study.compare())
    finished(study.verify())
    if study.can_be_simulated:
        results = (play_all(side, games, cores) for side in (study.book, study.own))
        study.games = list(zip(*results, strict=True))
        finished(study.count_games_as_evidence())
        study.alone = {
            rule: play_all(one, games, cores) for rule, one in study.each_alone().items()
        }
    assert study.verification is not None
    if as_json:
        print(json.dumps(study.to_dict()))
    else:
        _print(study)
    found = {f"differs-{key or 'first'}": d.scenario for key, d in study.differences.items() if d}
    if save and (chart := study.chart()):
        save_as(save / "chart.svg", chart)
    save_scenarios(save, found | scenarios_of(study.verification), quietly=as_json)
    raise typer.Exit(0 if study.verification.holds else FINDING)


def _files(paths: list[Path]) -> list[Path]:
    files = [f for path in paths for f in (scenario_files(path) if path.is_dir() else [path])]
    if paths and not files:
        raise InputError("this folder holds no scenario.", file=str(paths[0]))
    return files


def _print(study: WhatIf) -> None:
    house, sentences = study.house, study.house.sentences()
    typer.secho(house.name or "These house rules", bold=True)
    for sentence in sentences.values() or ["Nothing differs from the book."]:
        print_wrapped(sentence, "  ")
    if house.rulings:
        print(f"  Left out: {counted(len(house.rulings), 'written ruling')}, not enforced.")
    if study.verification:
        typer.secho(f"\nDo they break the game? {study.verdict}", bold=True)
        print_properties(study.verification)
    for key, difference in study.differences.items():
        heading = f"By itself: {sentences[key]}" if key else "The shortest game that differs"
        typer.secho(f"\n{heading}", bold=True)
        if difference is None:
            print(f"  {study.no_difference(key)}")
            continue
        report = replay(read_back(difference.scenario, {}))
        print_wrapped(f"From: {position_in_words(report.steps[0].verdict.before)}", "  ")
        print_moves(report)
        print_wrapped(f"By the book: {difference.by_the_book.summary}", "  ")
        print_wrapped(f"At this table: {difference.at_this_table.summary}", "  ")
    if study.changes is not None:
        typer.secho(f"\nScenarios that change: {len(study.changes)}", bold=True)
    for change in study.changes or ():
        print_wrapped(f"{change.path.name}, move {change.move}: {change.title}", "  ")
    typer.secho("\nIn simulated games", bold=True)
    if effect := study.effect:
        for line in (*map(str, study.uses), *in_words(effect), study.method):
            print_wrapped(line, "  ")
        _print_chart(effect)
    else:
        print("  None were played, since they might never end.")


def _print_chart(effect: Effect) -> None:
    panels: tuple[tuple[list[PairedEstimate], str], ...]
    panels = ([effect.rounds], "{:.1f}"), (list(effect.seats), "{:.0%}")
    for comparisons, number in panels:
        top = max(max(c.by_the_book.high, c.at_this_table.high) for c in comparisons)
        print()
        for one in comparisons:
            for name, side, e in (
                (one.name, "book", one.by_the_book),
                ("", "house", one.at_this_table),
            ):
                low, middle, high = (
                    round(_BAR * max(x, 0) / top) for x in (e.low, e.value, e.high)
                )
                bar = " " * low + "-" * (middle - low) + "o" + "-" * (high - middle)
                value, least, most = map(number.format, (e.value, e.low, e.high))
                print(f"  {name:<17}{side:<6}|{bar:<{_BAR + 1}} {value} ({least} to {most})")
