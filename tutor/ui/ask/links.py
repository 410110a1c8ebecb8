"""Where an answer leads."""

from dataclasses import dataclass
from urllib.parse import quote

from tutor.files.house_rules import HouseRules
from tutor.lookup.answer import Answer
from tutor.lookup.examples import example_of


@dataclass(frozen=True)
class Links:
    house: HouseRules

    def rule(self, rule: str) -> str:
        return f"#/ask/{self.house.game}/rule/{quote(rule, safe='')}"

    def example(self, answer: Answer) -> str | None:
        slug = example_of(answer, self.house)
        return slug and f"#/ask/{self.house.game}/example/{slug}"
