"""Where an answer leads."""

from dataclasses import dataclass
from urllib.parse import quote

from tutor.asking.answer import Answer
from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import Reading, kinds_of
from tutor.asking.examples import example_of
from tutor.files.house_rules import HouseRules


@dataclass(frozen=True)
class Links:
    house: HouseRules
    home: str = ""  # the tutor's address, for a page outside it

    def rule(self, rule: str) -> str:
        return self._route("rule", rule)

    def question(self, reading: Reading) -> str:
        kind = kinds_of(self.house.game).of(reading.heading)
        return kind.opposite if reading.opposite and kind.opposite else kind.asks

    def reading(self, reading: Reading) -> str:
        return self._route("kind", reading.query)

    def played(self, worked: Worked) -> str | None:
        """A game under way is on show in the referee."""
        shown = worked.outcome.example.steps and not worked.in_hand
        return self._route("played", worked.reading.query) if shown else None

    def example(self, answer: Answer) -> str | None:
        slug = example_of(answer, self.house)
        return slug and self._route("example", slug)

    def _route(self, page: str, subject: str) -> str:
        return f"{self.home}#/ask/{self.house.game}/{page}/{quote(subject, safe='')}"
