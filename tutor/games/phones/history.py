"""What has changed in the rules since games were first saved."""

from tutor.scenario.migration import History
from .rules.rounds import RELEASED

HISTORY = History(corrections=(RELEASED,))
