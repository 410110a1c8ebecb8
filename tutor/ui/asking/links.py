"""Where an answer leads."""

from dataclasses import dataclass
from urllib.parse import quote

from tutor.asking.answer import Answer
from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import Reading, kinds_of
from tutor.asking.direct.query import as_query
from tutor.asking.examples import example_of
from tutor.files.house_rules import HouseRules


@dataclass(frozen=True)
class Links:
    house: HouseRules

    def rule(self, rule: str) -> str:
        return f"#/ask/{self.house.game}/rule/{quote(rule, safe='')}"

    def question(self, reading: Reading) -> str:
        return kinds_of(self.house.game).questions[reading.heading]

    def reading(self, reading: Reading, page: str = "kind") -> str:
        return f"#/ask/{self.house.game}/{page}/{quote(as_query(reading), safe='')}"

    def played(self, worked: Worked) -> str | None:
        """A game under way is on show in the referee."""
        shown = worked.outcome.example.steps and not worked.game
        return self.reading(worked.reading, "played") if shown else None

    def example(self, answer: Answer) -> str | None:
        slug = example_of(answer, self.house)
        return slug and f"#/ask/{self.house.game}/example/{slug}"
