"""Notices about input and plug-ins, on standard error."""

import sys
import warnings
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from tutor.analysis.slips import give_notice, slips_in
from tutor.engine.ruleset import Pack
from tutor.files.errors import InputNotice, NameLikeAFact
from tutor.files.house_rules import HouseRules, house_rules_of
from tutor.scenario.check import Read
from tutor.spec import GameNotLoaded


def print_notices() -> None:
    """From now on: as a plain line, and once however often a file is read."""
    usual = warnings.showwarning

    @cache
    def print_once(notice: str) -> None:
        print(f"rules-tutor: {notice}", file=sys.stderr)

    def show(message: Warning | str, category: type[Warning], *place: Any, **more: Any) -> None:
        if issubclass(category, InputNotice | GameNotLoaded):
            print_once(str(message))
        else:
            usual(message, category, *place, **more)

    warnings.simplefilter("always", InputNotice)
    warnings.simplefilter("ignore", NameLikeAFact)
    warnings.showwarning = show


def notice_slips(house: HouseRules, packs: Sequence[Pack] = (), file: object = "") -> None:
    """Say what the authors of some house rules and packs probably did not mean."""
    for slip in slips_in(house, packs):
        pack = next((pack.name for pack in packs if slip.rule in pack.rules), None)
        give_notice(file or pack or house.file, [slip])


def checked_house(game: str, files: list[Path] | None, packs: Sequence[Pack] = ()) -> HouseRules:
    house = house_rules_of(game, files)
    notice_slips(house, packs)
    return house


def notice_slips_in(file: object, read: Read) -> None:
    """For whatever `check` has read. A club's file is told of once, and not for each scenario."""
    give_notice(file, slips_in(read.house, read.packs, setup=read.setup, shared=read.shared))
