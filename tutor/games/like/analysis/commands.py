"""The commands `odds` and `outcomes`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from tutor.analysis.scenarios import NAMES
from tutor.cli.notices import checked_house, notice_slips
from tutor.cli.options import AsJson, Encoding, HouseRulesFiles, one_of
from tutor.cli.report import print_wrapped
from tutor.draw.graph_formats import graph_graphml
from tutor.engine.fields import MAX_COUNT
from tutor.files.errors import in_file
from tutor.files.house_rules import house_rules_for, load_house_rules
from tutor.play.game import as_game
from tutor.scenario.check import played_out
from tutor.scenario.scenario import load_scenario
from ..rules import RULESET
from . import outcomes as outcome_graphs
from .odds import NoExactAnswerError, chance_under, percent, win_chances

_FORMATS = ("text", "svg", "graphml")
_CHANCES_UP_TO = 6


def _count(help_: str) -> Any:
    return typer.Option(min=0, max=MAX_COUNT, help=help_)


def odds(
    keyboard: Annotated[int, _count("Likes showing on the Keyboard.")] = 0,
    tag_wall: Annotated[int, _count("Likes showing on the Tag Wall.")] = 0,
    troll_launches: Annotated[int, _count("Fans that the Troll's side has yet to flip.")] = 0,
    tagged_launches: Annotated[int, _count("Fans that the Tagged side has yet to flip.")] = 0,
    house_rules: HouseRulesFiles = None,
    as_json: AsJson = False,
    _encoding: Encoding = None,
) -> None:
    """Give the exact chance that the Troll wins a Discussion in Like."""
    house = checked_house("like", house_rules)
    try:
        chance = chance_under(house, keyboard, tag_wall, troll_launches, tagged_launches)
    except NoExactAnswerError as error:
        no_answer = dict.fromkeys(("troll_wins", "tagged_wins", "table"))
        print(json.dumps(no_answer | {"reason": error.cause}) if as_json else error.cause)
        return
    rows = win_chances(house.table(NAMES[:3]), keyboard - tag_wall, _CHANCES_UP_TO)
    if as_json:
        chances = {"troll_wins": str(chance), "tagged_wins": str(1 - chance)}
        print(json.dumps(chances | {"table": rows, "ignores": []}, default=str))
        return
    typer.secho(f"The Troll wins with a chance of {chance} ({percent(chance)}).", bold=True)
    if tie := house.sentences().get("ties_go_to"):
        print(f"House rule: {tie}")
    print(f"\nFrom Likes at {keyboard} to {tag_wall}, by Fans flipped (Troll down, Tagged across):")
    print("   " + "".join(f"{fans:>6}" for fans in range(len(rows))))
    for fans, row in enumerate(rows):
        print(f"{fans:>3}" + "".join(f"{percent(cell):>6}" for cell in row))


def outcomes(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A scenario that stops during a Discussion.")
    ],
    format_: Annotated[str, typer.Option("--format", help=", ".join(_FORMATS) + ".")] = "text",
    house_rules: HouseRulesFiles = None,
    as_json: AsJson = False,
    _encoding: Encoding = None,
) -> None:
    """Show the ways a Discussion can go, and whether to raise or yield."""
    chosen = one_of(_FORMATS, format_, "format")
    houses = load_house_rules(house_rules)
    notice_slips(house_rules_for(RULESET, houses))
    game = as_game(played_out(load_scenario(file, houses)))
    with in_file(file):
        graph = outcome_graphs.outcomes(game)
    if as_json:
        nodes = [{"id": node} | found for node, found in graph.nodes(data=True)]
        edges = [{"source": a, "target": b} | found for a, b, found in graph.edges(data=True)]
        print(json.dumps(graph.graph | {"nodes": nodes, "edges": edges}, default=str))
    elif chosen == "text":
        print_wrapped(graph.graph["advice"], "")
        if graph.graph["exact"]:
            print_wrapped(f"Assumptions: {graph.graph['assumptions']}", "")
            print(f"\n{graph.text()}", end="")
    else:
        text = graph.svg() if chosen == "svg" else graph_graphml(graph)
        sys.stdout.buffer.write(text.encode("utf-8"))


COMMANDS = (odds, outcomes)
