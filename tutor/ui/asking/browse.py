"""Reading without a question: every rule, one rule, the game's words, and what to ask."""

from tutor.asking.answer import Answer
from tutor.asking.ask import by_section
from tutor.asking.direct.facts import with_samples
from tutor.asking.direct.kinds import Reading, kinds_of
from tutor.draw.render import render
from tutor.spec import rules_of
from tutor.ui.asking.links import Links
from tutor.ui.kit import Kit
from tutor.ui.layouts import titled
from tutor.ui.screen import Page, Screen, Visit


class _Reading(Screen):
    def __init__(self, visit: Visit, game: str) -> None:
        self.game, self.house = game, visit.house(game)

    def _page(self, kit: Kit, title: str, back: str, template: str, **values: object) -> Page:
        text = kit.html("text", render(template, links=Links(self.house), **values))
        return Page(title, [titled(kit, title, f"ask/{self.game}{back}", [text])])


class IndexScreen(_Reading):
    def draw(self, kit: Kit) -> Page:
        title = f"Every rule of {rules_of(self.game).title}"
        return self._page(kit, title, "", "ui/asking/index.html", sections=by_section(self.house))


class GlossaryScreen(_Reading):
    def draw(self, kit: Kit) -> Page:
        title = f"The words of {rules_of(self.game).title}"
        return self._page(
            kit, title, "", "ui/asking/glossary.html", terms=rules_of(self.game).rulebook.glossary
        )


class KindsScreen(_Reading):
    def draw(self, kit: Kit) -> Page:
        sections: list[tuple[str, list[Reading]]] = []
        for name, kind in kinds_of(self.game).kinds.items():
            if kind.opens or not sections:
                sections.append((kind.opens or "Questions", []))
            sections[-1][1].append(with_samples(self.game, name))
        return self._page(kit, "Pick a question", "", "ui/asking/kinds.html", sections=sections)


class RuleScreen(_Reading):
    def __init__(self, visit: Visit, game: str, answer: Answer) -> None:
        super().__init__(visit, game)
        self.answer = answer

    def draw(self, kit: Kit) -> Page:
        title = rules_of(self.game).title
        return self._page(kit, title, "/index", "ui/asking/rule.html", answer=self.answer)
