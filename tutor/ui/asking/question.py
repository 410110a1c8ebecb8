"""The question box and its reply. The question is in the link, so Back returns to the reply."""

from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import quote

from tutor.asking.answer import LONGEST_QUESTION, Reply
from tutor.asking.ask import reply, reply_to
from tutor.asking.direct.answering import InHand, Worked
from tutor.asking.direct.facts import Stated
from tutor.asking.direct.kinds import Reading, kinds_of
from tutor.asking.direct.questions import questions_of
from tutor.asking.public import PublicReply
from tutor.asking.words import phrase, words
from tutor.draw.render import render
from tutor.draw.render_context import inside
from tutor.engine.words import typed_name
from tutor.situation.situation import Control
from tutor.ui.asking.links import Links
from tutor.ui.kit import Kit, Widget
from tutor.ui.screen import GameScreen, Page, Visit


def game_in_hand(visit: Visit) -> InHand | None:
    """The game that this visitor is following, and their seat in it if they have one."""
    if visit.shared:
        session, seat = visit.shared
        return InHand(session.game, seat)
    return InHand(visit.referee.game) if visit.referee else None


class QuestionScreen(GameScreen):
    drafted = {"typed": str, "reading": Reading | None, "live": bool}

    def __init__(
        self, visit: Visit, game: str, question: str | None, reading: Reading | None = None
    ) -> None:
        self.visit, self.game, self.asked = visit, game, question
        self.typed = question or ""
        self.reading = reading  # as the asker has chosen or changed it
        self.found: PublicReply | None = None  # for the notebook's widget
        self.live = True  # whether it is answered from a game in hand, if there is one

    def draw(self, kit: Kit) -> Page:
        game = self.game
        ask, type_ = partial(self._ask, game), partial(setattr, self, "typed")
        field = kit.text("question", "Your question", self.typed, type_, submit=ask)
        found = self._reply()
        self.found = PublicReply(found) if found else None
        worked = found.worked if found else None
        # It is drawn first, since a written ruling is shown only once on a screen.
        answer = (
            render("asking/direct.html", reply=found, links=Links(self.house)) if worked else ""
        )
        text = render(
            "ui/asking/question.html",
            game=game,
            reply=found,
            links=Links(self.house),
            book=self.ruleset.rulebook,
            kinds=kinds_of(game).questions,
            cards=self._own_cards(),
        )
        change = partial(setattr, self, "reading")
        body = [
            kit.html("text", render("ui/asking/title.html")),
            kit.game_chips(game, self._switch) if inside("ask") else None,
            kit.box("ask", [field, kit.button("ask-now", "Ask", ask, "rt-primary")], "rt-ask"),
            _reading_card(kit, worked, answer, change) if worked else None,
            self._live_button(kit, worked),
            kit.html("reply", text),
        ]
        said = "" if found is None else found.gist
        return Page("Ask", [kit.box("narrow", body, "rt-narrow")], announce=said)

    def _reply(self) -> Reply | None:
        in_hand = self._in_hand() if self.live else None
        if self.reading is None or self.reading.kind not in kinds_of(self.game).kinds:
            return None if self.asked is None else reply(self.asked, self.house, in_hand)
        if in_hand and self.reading.kind in questions_of(self.game).live:
            worked = Worked(self.reading, in_hand.game.setup.house, in_hand)
            if not worked.ignores_a_fact:
                return reply_to(worked, self.asked or "")
        return reply_to(Worked(self.reading, self.house), self.asked or "")

    def _in_hand(self) -> InHand | None:
        in_hand = game_in_hand(self.visit)
        return in_hand if in_hand and in_hand.game.ruleset.key == self.game else None

    def _live_button(self, kit: Kit, worked: Worked | None) -> Widget | None:
        is_live = bool(worked and worked.in_hand)
        if not is_live and (self.live or not self._in_hand()):
            return None
        label = "Answer from the question alone" if is_live else "Answer from your game"
        return kit.button("live", label, partial(setattr, self, "live", not is_live))

    def _own_cards(self) -> dict[str, tuple[str, str]]:
        """Returns those that the question names, each with its text and its read-back."""
        asked, language = phrase((self.asked or "")[:LONGEST_QUESTION]), self.ruleset.language
        cards: list[Any] = [card for pack in self.visit.all_packs(self.game) for card in pack.cards]
        found = {}
        for card in (card for card in cards if words(card.name) and phrase(card.name) in asked):
            text = "" if getattr(card, "text", "") == card.name else getattr(card, "text", "")
            reading = card.read_back(language) if language.cards else ""
            if text or reading:
                found[card.name] = text, reading
        return dict(list(found.items())[:2])

    def _ask(self, game: str) -> None:
        question = typed_name(self.typed[: 2 * LONGEST_QUESTION])
        self.reading, self.live = None, True
        self.entered = (game, question) != (self.game, self.asked)
        self.visit.route = f"ask/{game}/q/{quote(question, safe='')}"

    def _switch(self, game: str) -> None:
        if self.typed.strip():
            self._ask(game)
        else:
            self.visit.route = f"ask/{game}"


def _reading_card(
    kit: Kit, worked: Worked, answer: str, change: Callable[[Reading], object]
) -> Widget:
    """Draws a question as we read it, its answer, and a control for each fact."""
    reading = latest = worked.reading
    kinds = [(text, heading) for heading, text in worked.alternatives.items()]

    def ask(heading: str) -> None:
        facts = {name: text for name, text in reading.facts.items() if name != worked.stated.claim}
        change(Reading(heading, facts))

    asks = [
        kit.html("asks", render("ui/asking/asks.html", worked=worked)),
        kit.select("kind", "The question", kinds, reading.heading, ask),
    ]

    def field(number: int, control: Control) -> Widget:
        def set_to(text: str) -> None:
            # Typing draws nothing afresh, so each change builds on the last.
            nonlocal latest
            latest = Stated(latest, worked.house, worked.stated.players).changed(control, text)
            change(latest)

        key = f"fact-{number}"
        label = f"{control.label} (assumed)" if control.assumed else control.label
        if control.options:
            widget = kit.select(key, label, control.menu, control.value, set_to)
        else:
            typed = reading.facts.get(control.fact, "")
            hint = "Type, then Enter"
            widget = kit.text(key, label, typed, set_to, submit=lambda: None, placeholder=hint)
        style = "" if control.options else "rt-across"
        if worked.outcome.needs and control.fact == worked.outcome.needs.key:
            style += " rt-needed"
        return kit.box(f"{key}-box", [widget], style)

    fields = [field(*one) for one in enumerate(worked.controls)]
    parts = [
        kit.box("asks-box", asks, "rt-asks"),
        kit.html("answer", answer, "tex2jax_ignore mathjax_ignore"),
        kit.box("facts", fields, "rt-facts") if fields else None,
    ]
    return kit.box("reading", parts, "rt-as-read")
