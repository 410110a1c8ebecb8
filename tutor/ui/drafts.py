"""What has been typed or chosen and not yet entered. Each tab keeps its own, by form."""

import json
from contextlib import suppress
from functools import reduce
from typing import Any

import msgspec

from tutor.spec import installed
from tutor.ui.screen import Screen, Visit

_MOST = 40  # pages
_MOST_DIGITS = 4


def snapshot(screen: Screen) -> str:
    values = {name: getattr(*_holder(screen, name)) for name in screen.drafted}
    return json.dumps(msgspec.to_builtins(values, str_keys=True, order="deterministic"))


def restore(screen: Screen, draft: str) -> None:
    """It raises if the draft does not fit the screen."""
    values = json.loads(draft, parse_int=_count)
    for name, kind in screen.drafted.items():
        setattr(*_holder(screen, name), msgspec.convert(values[name], kind, str_keys=True))


def form_of(route: str, screen: Screen) -> str:
    """The name of a screen's draft: its link, and what the link now leads to."""
    return f"{route} {screen.subject()}".rstrip()


class Drafts:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._by_form: dict[str, str] = {}
        self._blank = ""  # the open screen's, as it was made
        self._told = ""

    def load(self, text: str) -> None:
        """Take over what the tab held before a reload."""
        with suppress(msgspec.DecodeError):
            game, self._by_form = msgspec.json.decode(text, type=tuple[str, dict[str, str]])
            self._visit.game = game if game in installed() else self._visit.game

    def open(self, form: str, screen: Screen) -> str | None:
        """The draft that a newly made screen should take up, if there is one."""
        draft = self._by_form.get(form)
        self._blank = "" if draft else snapshot(screen)
        return draft

    def keep(self, form: str, screen: Screen) -> None:
        self.drop(form)
        if screen.drafted and not screen.entered and (draft := snapshot(screen)) != self._blank:
            self._by_form = dict([*self._by_form.items(), (form, draft)][-_MOST:])

    def drop(self, form: str) -> None:
        self._by_form.pop(form, None)

    def orders(self) -> dict[str, str]:
        """What the tab should now hold, if that has changed."""
        told, self._told = self._told, json.dumps([self._visit.game, self._by_form])
        return {} if told == self._told else {"drafts": self._told}


def _holder(screen: Screen, name: str) -> tuple[Any, str]:
    *path, last = name.split(".")
    return reduce(getattr, path, screen), last


def _count(digits: str) -> int:
    # A draft comes from the browser, and screens draw a control for each player that it counts.
    if len(digits) > _MOST_DIGITS:
        raise ValueError("no form holds such a number")
    return int(digits)
