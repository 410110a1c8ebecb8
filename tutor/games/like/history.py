"""What has changed in the rules since games were first saved."""

from tutor.scenario.migration import History
from .rules.resolve import PROMISE_IS_SAFE

HISTORY = History(added_options={"late_arrival": "any_time"}, corrections=(PROMISE_IS_SAFE,))
