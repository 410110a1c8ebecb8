"""The question box and its reply. The question is in the link, so Back returns to the reply."""

from functools import partial
from urllib.parse import quote

from tutor.draw.render import render
from tutor.engine.ruleset import Card
from tutor.engine.words import typed_name
from tutor.lookup.answer import LONGEST_QUESTION
from tutor.lookup.ask import reply
from tutor.lookup.words import words
from tutor.spec import rules_of
from tutor.ui.ask.links import Links
from tutor.ui.kit import Kit
from tutor.ui.screen import Page, Screen, Visit
from tutor.ui.stage import game_chips


class QuestionScreen(Screen):
    drafted = {"typed": str}

    def __init__(self, visit: Visit, game: str, question: str | None) -> None:
        self.visit, self.game, self.asked = visit, game, question
        self.typed = question or ""

    def draw(self, kit: Kit) -> Page:
        game, house = self.game, self.visit.house(self.game)
        ask = partial(self._ask, game)
        type_ = partial(setattr, self, "typed")
        field = kit.text("question", "Your question", self.typed, type_, submit=ask)
        found = None if self.asked is None else reply(self.asked, house)
        text = render(
            "ui/ask/question.html",
            game=game,
            reply=found,
            links=Links(house),
            glossary=rules_of(game).rulebook.glossary,
            suggested=rules_of(game).rulebook.questions,
            cards=self._own_cards(),
        )
        body = [
            kit.html("text", render("ui/ask/title.html")),
            game_chips(kit, game, self._switch),
            kit.box("ask", [field, kit.button("ask-now", "Ask", ask, "rt-primary")], "rt-ask"),
            kit.html("reply", text),
        ]
        said = "" if found is None else found.message or found.answers[0].text
        return Page("Ask", [kit.box("narrow", body, "rt-narrow")], announce=said)

    def _own_cards(self) -> list[Card]:
        """Those that the question names, since their owner has typed in what they say."""
        asked = f" {' '.join(words((self.asked or '')[:LONGEST_QUESTION]))} "
        cards = (card for pack in self.visit.all_packs(self.game) for card in pack.cards)
        return [
            card
            for card in cards
            if card.name != getattr(card, "text", "") != ""
            and (name := " ".join(words(card.name)))
            and f" {name} " in asked
        ][:2]

    def _ask(self, game: str) -> None:
        question = typed_name(self.typed[: 2 * LONGEST_QUESTION])
        self.entered = (game, question) != (self.game, self.asked)
        self.visit.route = f"ask/{game}/q/{quote(question, safe='')}"

    def _switch(self, game: str) -> None:
        if self.typed.strip():
            self._ask(game)
        else:
            self.visit.route = f"ask/{game}"
