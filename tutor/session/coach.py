"""What a player may do now, from the engine's offers, and why, from the rules' own text."""

from typing import TYPE_CHECKING, ClassVar

from tutor.engine.explain import own_rules_in
from tutor.engine.own.rule import OwnRule, quote
from tutor.engine.words import listed
from tutor.files.house_rules import WrittenRuling
from tutor.play.offer import offers

if TYPE_CHECKING:
    from tutor.session.session import Session


class Coach:
    """The default coach, which a game may subclass."""

    shorter: ClassVar[dict[str, str]] = {}  # words for an offer, by its move; empty leaves it out

    def __init__(self, session: "Session", seat: int) -> None:
        self.session, self.seat, self.view = session, seat, session.view(seat)

    def now(self) -> str:
        session = self.session
        if session.over:
            return "The game is over."
        if not session.waiting and not session.racing:
            return "The others are playing." if session.bot_names else "The game moves on."
        if session.stuck:
            rules = quote(self._own_rules(None))
            return "Nobody can take the game on." + (f" House rule: {rules}" if rules else "")
        said = self.choices()
        may = f"You may {listed(said, 'or')}." if said else ""
        if session.waiting and self.seat not in (awaited := session.awaited) and awaited:
            return (
                f"Waiting for {listed([session.game.players[s] for s in awaited])}. {may}".strip()
            )
        return may or "You can only watch."

    def choices(self) -> list[str]:
        session, said = self.session, []
        open_now = {opening.kind for opening in session.decisions(self.seat)}
        own = [one for one in session.views.offers if one.by == self.seat]
        for offer in sorted(own, key=lambda offer: offer.action.aside):
            if (kind := offer.action.move) in open_now and kind.word() in self.shorter:
                said.append(self.shorter[kind.word()])
            elif kind in open_now:
                said += [one.text for one in offers(session.table, session.game.now, [offer])]
        if session.reports and self.seat in session.reporters():
            kinds = {one.kind for one in session.reports if not one.aside}
            due = [one for one in session.views.offers if one.action.move in kinds]
            said += [one.text for one in offers(session.table, session.game.now, due)]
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
        own = self._own_rules(self.seat) + [r for r in table.rules if rule in language.bears_on(r)]
        if changed or own:
            return "House rule", " ".join([*changed, quote(own)]).strip()
        return book.rules[rule].title, book.rules[rule].text

    def written(self) -> list[WrittenRuling]:
        rule = self.rule()
        return [one for one in self.session.game.setup.house.rulings if one.amends == rule]

    def _own_rules(self, seat: int | None) -> list[OwnRule]:
        """The own rules that take a move from a player, give them one, or would follow one."""
        table, now = self.session.table, self.session.game.now
        if not (table.own and table.rules):
            return []
        found = [rule for rule, move in table.own.ruled_out(now) if seat in (None, move.by)]
        kinds = {(one.kind, one.about.get("rule")): one for one in self.view.openings}
        for opening in kinds.values():
            found += own_rules_in(self.session.trial(opening.move()).events)
        return found

    def aside(self) -> str:
        """What the app does differently from a real table."""
        return ""
