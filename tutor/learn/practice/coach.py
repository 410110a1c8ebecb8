"""What the human may do now, from the engine's offers, and why, from the rules' own text."""

from typing import TYPE_CHECKING, ClassVar

from tutor.engine.words import listed
from tutor.learn.practice.names import HUMAN

if TYPE_CHECKING:
    from tutor.learn.practice.session import Practice


class Coach:
    """The plain coach, which a game may subclass."""

    shorter: ClassVar[dict[str, str]] = {}  # words for an offer, by its move; empty leaves it out

    def __init__(self, practice: "Practice") -> None:
        self.practice, self.view = practice, practice.view

    def now(self) -> str:
        if self.practice.over:
            return "The game is over."
        if not self.practice.waiting and not self.practice.racing:
            return "The others are playing."
        said = self.choices()
        return f"You may {listed(said, 'or')}." if said else "You can only watch."

    def choices(self) -> list[str]:
        game, open_now = self.practice.game, {o.kind.word() for o in self.view.openings}
        offers = sorted(game.offers(game.players[HUMAN]), key=lambda offer: offer.aside)
        said = (self.shorter.get(o.do, o.text) for o in offers if o.do in open_now)
        return list(filter(None, dict.fromkeys(said)))

    def rule(self) -> str:
        """The one behind the decision in hand."""
        return str(self.practice.table.graph.nodes[self.view.public.state]["rules"][0])

    def why(self) -> tuple[str, str]:
        """A heading and a text: the book's rule, unless this table has changed it."""
        table, house = self.practice.table, self.practice.game.setup.house
        book, rule = table.ruleset.rulebook, self.rule()
        changed = [
            option.sentence(table.changed[key])
            for key, option in book.options.items()
            if key in table.changed and rule in (option.rule, *option.also)
        ]
        changed += [ruling.text for ruling in house.rulings if ruling.amends == rule]
        if changed:
            return "House rule", " ".join(changed)
        return book.rules[rule].title, book.rules[rule].text

    def aside(self) -> str:
        """What practice does differently from a real table."""
        return ""
