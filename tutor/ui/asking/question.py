"""The question box and its reply. The question is in the link, so Back returns to the reply."""

from functools import partial
from urllib.parse import quote

from tutor.asking.answer import LONGEST_QUESTION, Reply
from tutor.asking.ask import reply, reply_to
from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import Reading, kinds_of
from tutor.asking.direct.staging import asking_of
from tutor.asking.direct.told import WHO
from tutor.asking.words import words
from tutor.draw.render import render
from tutor.draw.render_context import inside
from tutor.engine.ruleset import PackCard
from tutor.engine.words import typed_name
from tutor.play.match import Match
from tutor.spec import rules_of
from tutor.ui.asking.links import Links
from tutor.ui.asking.reading import reading_card
from tutor.ui.kit import Kit, Widget
from tutor.ui.layouts import game_chips
from tutor.ui.screen import Page, Screen, Visit


class QuestionScreen(Screen):
    drafted = {"typed": str, "reading": Reading | None, "live": bool}

    def __init__(
        self, visit: Visit, game: str, question: str | None, reading: Reading | None = None
    ) -> None:
        self.visit, self.game, self.asked = visit, game, question
        self.typed = question or ""
        self.reading = reading  # as the asker has chosen or changed it
        self.found: Reply | None = None
        self.live = False  # whether it is answered from the referee's game

    def draw(self, kit: Kit) -> Page:
        game, house = self.game, self.visit.house(self.game)
        ask = partial(self._ask, game)
        type_ = partial(setattr, self, "typed")
        field = kit.text("question", "Your question", self.typed, type_, submit=ask)
        found = self.found = self._reply()
        worked = found and found.worked
        text = render(
            "ui/asking/question.html",
            game=game,
            reply=found,
            links=Links(house),
            glossary=rules_of(game).rulebook.glossary,
            suggested=rules_of(game).rulebook.questions,
            kinds=kinds_of(game).kinds,
            cards=self._own_cards(),
        )
        body = [
            kit.html("text", render("ui/asking/title.html")),
            game_chips(kit, game, self._switch) if inside("ask") else None,
            kit.box("ask", [field, kit.button("ask-now", "Ask", ask, "rt-primary")], "rt-ask"),
            reading_card(kit, worked, partial(setattr, self, "reading")) if worked else None,
            self._live_button(kit, found),
            kit.html("reply", text),
        ]
        said = "" if found is None else found.gist
        return Page("Ask", [kit.box("narrow", body, "rt-narrow")], announce=said)

    def _reply(self) -> Reply | None:
        house = self.visit.house(self.game)
        if self.reading is None or self.reading.heading not in kinds_of(self.game).questions:
            return None if self.asked is None else reply(self.asked, house)
        game = self._refereed(self.reading) if self.live else None
        return reply_to(Worked(self.reading, game.setup.house if game else house, game))

    def _refereed(self, reading: Reading) -> Match | None:
        """The referee's game, if it can answer this kind of question."""
        game = self.visit.referee.game if self.visit.referee else None
        ours = game and game.ruleset.key == self.game
        return game if ours and reading.kind in asking_of(self.game).live else None

    def _live_button(self, kit: Kit, found: Reply | None) -> Widget | None:
        reading = found and (found.worked.reading if found.worked else found.perhaps)
        if not reading or not (game := self._refereed(reading)):
            return None

        def switch() -> None:
            said = words(self.asked or "")
            places = {p: said.index(w[0]) for p in game.players if (w := words(p)) and w[0] in said}
            who = {WHO: min(places, key=places.__getitem__)} if places else {}
            self.reading, self.live = (
                Reading(reading.heading, {**who, **reading.facts}),
                not self.live,
            )

        label = "Answer from the question alone" if self.live else "Answer from the referee's game"
        return kit.button("live", label, switch)

    def _own_cards(self) -> list[PackCard]:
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
        self.reading, self.live = None, False
        self.entered = (game, question) != (self.game, self.asked)
        self.visit.route = f"ask/{game}/q/{quote(question, safe='')}"

    def _switch(self, game: str) -> None:
        if self.typed.strip():
            self._ask(game)
        else:
            self.visit.route = f"ask/{game}"
