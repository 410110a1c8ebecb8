"""What a player may do now, from the engine's offers, and why, from the rules' own text."""

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING

from tutor.engine.explain import own_rules_in
from tutor.engine.own.rule import OwnRule, quote
from tutor.engine.words import listed
from tutor.files.house_rules import WrittenRuling

if TYPE_CHECKING:
    from tutor.session.session import Session


class Coach:
    """The default coach, which a game may subclass."""

    shorter: Mapping[str, str] = {}  # words for an offer, by its move; empty leaves it out

    def __init__(self, session: "Session", seat: int) -> None:
        self.session, self.seat, self.view = session, seat, session.view(seat)
        self.game = session.seen_by(seat)

    def now(self) -> str:
        session = self.session
        if session.over:
            return "The game is over."
        if not session.waiting and not session.racing:
            return "The others are playing." if session.bot_names else "The game moves on."
        if session.stuck:
            rules = quote(session.rules_against(None) + self._rules_that_follow())
            return "Nobody can take the game on." + (f" House rule: {rules}" if rules else "")
        said = self.choices()
        may = f"You may {listed(said, 'or')}." if said else ""
        if session.waiting and self.seat not in (awaited := session.awaited) and awaited:
            return f"Waiting for {listed([self.game.players[s] for s in awaited])}. {may}".strip()
        return may or "You can only watch."

    def choices(self) -> list[str]:
        said = []
        for offer in self.session.offers_to(self.seat):
            if (word := offer.action.move.word()) in self.shorter:
                said.append(self.shorter[word])
            else:
                said += [one.text for one in self.game.offers(among=[offer])]
        return list(filter(None, dict.fromkeys(said)))

    def rule(self) -> str:
        """The id of the rule behind the decision in hand."""
        return str(self.session.table.graph.nodes[self.view.public.state]["rules"][0])

    def why(self) -> tuple[str, str]:
        """A heading and a text: the book's rule, unless this table has changed it."""
        table, rule = self.session.table, self.rule()
        book, language = table.ruleset.rulebook, table.ruleset.language
        changed = [
            option.sentence(table.changed[key])
            for key, option in book.options.items()
            if key in table.changed and rule in (option.rule, *option.also)
        ]
        own = (
            self.session.rules_against(self.seat) + self._rules_that_follow() if table.rules else []
        )
        own += [one for one in table.rules if rule in language.bears_on(one)]
        if changed or own:
            return "House rule", " ".join([*changed, quote(own)]).strip()
        return book.rules[rule].title, book.rules[rule].text

    def written(self) -> list[WrittenRuling]:
        rule = self.rule()
        return [one for one in self.game.house.rulings if one.amends == rule]

    def _rules_that_follow(self) -> list[OwnRule]:
        """The own rules that would follow one of this player's moves, as far as they can know."""
        table, now = self.game.table, self.game.now
        if table.ruleset.hidden or table.ruleset.private:  # no move can be tried on such a view
            return []
        kinds = {(one.kind, one.about.get("rule")): one for one in self.view.openings}
        steps = (table.step(now, opening.move(), Random(0)) for opening in kinds.values())
        return [rule for step in steps for rule in own_rules_in(step.events)]

    def aside(self) -> str:
        """What the app does differently from a real table."""
        return ""
