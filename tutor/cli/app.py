"""The commands. Exit status: 0 all is well, 1 a finding, 2 unusable input."""

import json
import sys
from collections.abc import Callable, Sequence
from functools import cache
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from tutor.asking.ask import reply
from tutor.asking.public import PublicReply
from tutor.bundle import copy_bundle
from tutor.cli.new import new
from tutor.cli.notices import checked_house, notice_slips, notice_slips_in, print_notices
from tutor.cli.options import FINDING, UNUSABLE, AsJson, Encoding, GameName, HouseRulesFiles, one_of
from tutor.cli.publishing import export, lab, serve
from tutor.cli.questions import lines, print_reply
from tutor.cli.report import print_report, print_totals
from tutor.cli.simulate import simulate
from tutor.cli.verify import verify
from tutor.cli.what_if import what_if
from tutor.draw.graph_formats import FORMATS
from tutor.engine.words import counted, listed
from tutor.files.errors import InputError
from tutor.files.header import game_named
from tutor.files.house_rules import HouseRules
from tutor.files.packs import card_shape, load_pack, pack_as_csv, pack_as_workbook, pack_file
from tutor.files.write import to_yaml
from tutor.scenario.check import check_each
from tutor.scenario.schema import KINDS, json_schema
from tutor.spec import installed, rulesets
from tutor.web.startup import prepare_for_jupyter

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"rules-tutor {version('rules-tutor')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


@app.command()
def check(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Files or folders.")],
    house_rules: HouseRulesFiles = None,
    _encoding: Encoding = None,
    as_json: AsJson = False,
    quiet: Annotated[
        bool, typer.Option("--quiet", "-q", help="Show only what did not go as expected.")
    ] = False,
) -> None:
    """Replay scenarios, and judge every move."""
    results = []
    for report in check_each(paths, house_rules, notice_slips_in):
        results.append(UNUSABLE if report.error else 0 if report.ok else FINDING)
        if as_json:
            print(json.dumps(report.to_dict()))
        else:
            print_report(report, quiet=quiet)
    if not as_json:
        print_totals(results.count(0), results.count(FINDING), results.count(UNUSABLE))
    raise typer.Exit(max(results))


@app.command()
def ask(
    game: GameName,
    question: Annotated[
        list[str], typer.Argument(metavar="QUESTION", help="In your own words; - reads one a line.")
    ],
    house_rules: HouseRulesFiles = None,
    _encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Answer a question, and find its rules."""
    house = checked_house(game, house_rules)
    from_input = question == ["-"]
    for asked in lines(sys.stdin.buffer) if from_input else [" ".join(question)]:
        found = reply(asked, house)
        if as_json:
            print(json.dumps(PublicReply(found).to_dict()), flush=True)
        else:
            print_reply(found, repeat_question=from_input)
        if found.declined in ("empty", "too_long") and not from_input:
            raise typer.Exit(UNUSABLE)


for command in (verify, what_if, simulate):
    app.command()(command)


@app.command()
def cards(
    game: GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A pack, as YAML, CSV or .xlsx.")],
    format_: Annotated[str, typer.Option("--format", help="yaml, csv or xlsx.")] = "yaml",
    _encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Check a card pack, and write it to standard output."""
    ruleset, chosen = game_named(game), one_of(("yaml", "csv", "xlsx"), format_, "format")
    card_shape(ruleset)  # some games have none
    _, pack = load_pack(file, [ruleset])
    notice_slips(HouseRules(ruleset.key), [pack], file)
    if as_json:
        print(json.dumps(pack_file(pack, ruleset)))
    elif chosen == "xlsx":
        sys.stdout.buffer.write(pack_as_workbook(pack, ruleset))
    else:
        text = pack_as_csv(pack, ruleset) if chosen == "csv" else to_yaml(pack_file(pack, ruleset))
        sys.stdout.buffer.write(text.encode("utf-8"))


@app.command()
def graph(
    game: GameName,
    format_: Annotated[str, typer.Option("--format", help=", ".join(FORMATS) + ".")] = "svg",
    house_rules: HouseRulesFiles = None,
    _encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Write a game's phase graph to standard output."""
    ruleset, chosen = game_named(game), one_of(FORMATS, format_, "format")
    house = checked_house(game, house_rules)
    players = [str(seat) for seat in range(house.sizes[0])]
    text = FORMATS[chosen](house.table(players).graph)
    if as_json:
        print(json.dumps({"game": ruleset.key, "format": chosen, "graph": text}))
    else:
        sys.stdout.buffer.write(text.encode("utf-8"))


@app.command()
def schema(
    kind: Annotated[str, typer.Argument(help=", ".join(KINDS) + ".")] = "scenario",
) -> None:
    """Write the JSON Schema of a kind of file, for your editor."""
    print(json.dumps(json_schema(one_of(KINDS, kind, "kind of file")), indent=1))


for publisher in (serve, export, lab, new):
    app.command()(publisher)


@app.command()
def notebooks(folder: Annotated[Path, typer.Argument(help="Where to put them.")]) -> None:
    """Copy the notebooks and scenarios to a folder. No file is overwritten."""
    print(f"Copied {counted(copy_bundle(folder), 'file')} to {folder}")


@cache
def command_line() -> typer.Typer:
    """With the commands that belong to one game."""
    commands: Sequence[Callable[..., None]] = ()
    for spec in installed().values():
        for command in spec.load(spec.commands, commands):
            app.command()(command)
    titles = listed([f"{ruleset.title} ({ruleset.key})" for ruleset in rulesets()])
    app.info.help = f"Learn and referee {titles}. Unofficial."
    return app


def main() -> None:
    prepare_for_jupyter()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # A name that the terminal cannot show must not stop the report.
            stream.reconfigure(errors="backslashreplace")
    print_notices()
    try:
        command_line()(prog_name="rules-tutor")
    except InputError as error:
        if "--json" in sys.argv:
            print(json.dumps({"file": error.file, "ok": False, "error": str(error)}))
        else:
            print(f"rules-tutor: {error}", file=sys.stderr)
        sys.exit(UNUSABLE)
