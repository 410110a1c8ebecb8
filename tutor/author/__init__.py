"""For writing a game as a plug-in. docs/adding-a-game.md is the tutorial."""

from tutor.author.actions import action, limits
from tutor.author.game import define_game
from tutor.author.own_rules import effect
from tutor.author.position import BasePosition
from tutor.engine.action import Run, forbids
from tutor.engine.clause import Note
from tutor.engine.fields import UNKNOWN, Between, Move, PerPlayer, Seat, Value
from tutor.engine.graph import Edge
from tutor.engine.table import Table

__all__ = [
    "UNKNOWN",
    "BasePosition",
    "Between",
    "Edge",
    "Move",
    "Note",
    "PerPlayer",
    "Run",
    "Seat",
    "Table",
    "Value",
    "action",
    "define_game",
    "effect",
    "forbids",
    "limits",
]
