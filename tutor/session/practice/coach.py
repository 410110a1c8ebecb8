"""What the human may do now, from the engine's offers, and why, from the rules' own text."""

from typing import TYPE_CHECKING, ClassVar

from tutor.engine.explain import own_rules_in
from tutor.engine.own.rule import OwnRule, quote
from tutor.engine.words import listed
from tutor.files.house_rules import WrittenRuling
from tutor.session.practice.names import HUMAN

if TYPE_CHECKING:
    from tutor.session.practice.session import Practice


class Coach:
    """The default coach, which a game may subclass."""

    shorter: ClassVar[dict[str, str]] = {}  # words for an offer, by its move; empty leaves it out

    def __init__(self, practice: "Practice") -> None:
        self.practice, self.view = practice, practice.view

    def now(self) -> str:
        if self.practice.over:
            return "The game is over."
        if not self.practice.waiting and not self.practice.racing:
            return "The others are playing."
        if self.practice.stuck:
            rules = quote(self._own_rules(None))
            return "Nobody can take the game on." + (f" House rule: {rules}" if rules else "")
        said = self.choices()
        return f"You may {listed(said, 'or')}." if said else "You can only watch."

    def choices(self) -> list[str]:
        game, open_now = self.practice.game, {o.kind.word() for o in self.view.openings}
        offers = sorted(game.offers(game.players[HUMAN]), key=lambda offer: offer.aside)
        said = (self.shorter.get(o.do, o.text) for o in offers if o.do in open_now)
        return list(filter(None, dict.fromkeys(said)))

    def rule(self) -> str:
        """The id of the rule behind the decision in hand."""
        return str(self.practice.table.graph.nodes[self.view.public.state]["rules"][0])

    def why(self) -> tuple[str, str]:
        """A heading and a text: the book's rule, unless this table has changed it."""
        table, rule = self.practice.table, self.rule()
        book, language = table.ruleset.rulebook, table.ruleset.language
        changed = [
            option.sentence(table.changed[key])
            for key, option in book.options.items()
            if key in table.changed and rule in (option.rule, *option.also)
        ]
        own = self._own_rules(HUMAN) + [r for r in table.rules if rule in language.bears_on(r)]
        if changed or own:
            return "House rule", " ".join([*changed, quote(own)]).strip()
        return book.rules[rule].title, book.rules[rule].text

    def written(self) -> list[WrittenRuling]:
        rule = self.rule()
        return [one for one in self.practice.game.setup.house.rulings if one.amends == rule]

    def _own_rules(self, seat: int | None) -> list[OwnRule]:
        """The own rules that take a move from a player, give them one, or would follow one."""
        table, now = self.practice.table, self.practice.game.now
        if not (table.own and table.rules):
            return []
        found = [rule for rule, move in table.own.ruled_out(now) if seat in (None, move.by)]
        kinds = {(one.kind, one.about.get("rule")): one for one in self.view.openings}
        for opening in kinds.values():
            found += own_rules_in(self.practice.trial(opening.move()).events)
        return found

    def aside(self) -> str:
        """What practice does differently from a real table."""
        return ""
