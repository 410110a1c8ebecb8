"""The game in hand: the table, what has just happened, the coach, and the human's choices."""

from functools import partial

from tutor.draw.render import render
from tutor.engine.fields import Move
from tutor.files.write import to_yaml
from tutor.games.like import moves as like
from tutor.learn.practice import Practice
from tutor.learn.practice.coach import Advice, advice, terms_in_words
from tutor.learn.practice.session import HUMAN
from tutor.play.verdict import Verdict
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.practice.decisions import Decision, decisions
from tutor.ui.practice.feed import Entry, feed
from tutor.ui.practice.sheet import Sheet
from tutor.ui.screen import Download, Page, Screen, Visit

_FITS_A_PHONE = 8  # seats


class GameScreen(Screen):
    def __init__(self, visit: Visit, practice: Practice) -> None:
        self.visit, self.practice = visit, practice
        self.sheet: Sheet | None = None
        self.refusal: Verdict | None = None
        self.paused = False
        self._heard: set[tuple[int, str]] = set()
        self._news = ""

    def draw(self, kit: Kit) -> Page:
        practice, entries, coach = self.practice, feed(self.practice), advice(self.practice)
        running = not (practice.over or self.paused or self.sheet or self.refusal is not None)
        moving = not practice.waiting and not practice.over
        bar = render("practice-bar.html", practice=practice, paused=self.paused, moving=moving)
        told = render("practice-feed.html", entries=entries)
        parts = [
            kit.html("practice-bar", bar, taps={"pause": self._pause, "skip": self._skip}),
            kit.html("table", self._picture(), "rt-table-area"),
            kit.html("feed", told, taps={"download": self._download}),
            kit.box("dock", self._dock(kit, coach), "rt-dock"),
        ]
        crowded = len(practice.table.players) > _FITS_A_PHONE
        return Page(
            f"Practice: {practice.table.ruleset.title}",
            [kit.box("practice", parts, "rt-practice rt-crowded" if crowded else "rt-practice")],
            announce=self._announcement(entries, coach),
            tick=1 if running and (moving or practice.timer is not None) else None,
            tabs=False,
        )

    def tick(self) -> None:
        self.practice.tick()

    def _picture(self) -> str:
        game = self.practice.game
        since = game.log[-1].before if game.log else None
        return game.position.svg(since)

    def _dock(self, kit: Kit, coach: Advice) -> list[Widget | None]:
        practice = self.practice
        if self.refusal is not None:
            text = render("practice-refusal.html", verdict=self.refusal)
            return [kit.html("refusal", text, taps={"close": self._close})]
        if self.sheet:
            return self._sheet(kit, self.sheet)
        if practice.over:
            winners = practice.game.position["winners"]
            won = practice.table.players[HUMAN] in winners
            text = render("practice-end.html", practice=practice, winners=winners, won=won)
            return [kit.html("ending", text)]
        buttons = self._buttons()
        text = render(
            "practice-coach.html",
            practice=practice,
            coach=coach,
            offer=practice.offer and terms_in_words(practice, practice.offer),
            buttons=[(name, label) for name, (label, _) in buttons.items()],
        )
        taps = {name: action for name, (_, action) in buttons.items()}
        return [kit.html("coach", text, taps=taps), self._hand(kit)]

    def _buttons(self) -> dict[str, tuple[str, Action]]:
        practice = self.practice
        if practice.offer:
            return {
                "accept": ("“Now we are Allies!”", partial(practice.answer, True)),
                "decline": ("Decline", partial(practice.answer, False)),
            }
        # Buttons that came and went with each bot's move would be tapped by mistake.
        if not (practice.waiting or self.paused or practice.countdown is not None):
            return {}
        return {d.name: (d.label, partial(self._decide, d)) for d in decisions(practice)}

    def _hand(self, kit: Kit) -> Widget | None:
        view = self.practice.view
        sheets = [Sheet(like.Activate, card=card) for card in view.profiles]
        sheets += [Sheet(like.Play, card=card) for card in view.hand]
        cards, taps = [], {}
        for sheet in sheets:
            assert sheet.card
            name = f"{sheet.kind.word()}-{sheet.card.name}"
            ready = any(o.about["card"] == sheet.card.name for o in view.may(sheet.kind))
            cards.append((name, sheet.card, sheet.kind is like.Activate, ready))
            taps[name] = partial(setattr, self, "sheet", sheet)
        ours = any(self.practice.table.is_practice_card(card.name) for _, card, _, _ in cards)
        text = render("practice-hand.html", cards=cards, ours=ours)
        return kit.html("hand", text, taps=taps) if cards else None

    def _sheet(self, kit: Kit, sheet: Sheet) -> list[Widget | None]:
        practice, card = self.practice, sheet.card
        confirm = partial(self._make, sheet.move(practice))
        buttons = [kit.button("confirm", sheet.confirm, confirm, "rt-primary rt-focus")]
        if card and sheet.kind is like.Play and practice.view.may(like.Discard):
            discard = partial(self._make, like.Discard(by=HUMAN, card=card.name))
            ask = partial(self.visit.confirm, f"Discard “{card.name}”?", "Discard", discard)
            buttons.append(kit.button("discard", "Discard it", ask))
        buttons.append(kit.button("cancel", "Not now", self._close, "rt-quiet"))
        ours = card is not None and practice.table.is_practice_card(card.name)
        head = render("practice-sheet.html", card=card, ours=ours, terms=sheet.terms(practice))
        return [
            kit.html("sheet", head),
            *sheet.controls(kit, practice),
            kit.box("sheet-buttons", buttons, "rt-row rt-grave"),
        ]

    def _announcement(self, entries: list[Entry], coach: Advice) -> str:
        if self.refusal is not None:
            return f"Not allowed. {self.refusal.reason}"
        news = [entry.text for entry in entries if (entry.number, entry.text) not in self._heard]
        self._heard = {(entry.number, entry.text) for entry in entries}
        self._news = " ".join(reversed(news)) or self._news
        practice = self.practice
        offer = terms_in_words(practice, practice.offer) if practice.offer else ""
        return f"{self._news} {offer} {coach.now}" if practice.waiting else self._news

    def _decide(self, decision: Decision) -> None:
        if isinstance(decision.then, Sheet):
            self.sheet = decision.then
        elif decision.then is None:
            self.paused = False
            self.practice.done()
        else:
            self._make(decision.then)

    def _make(self, move: Move) -> None:
        verdict = self.practice.act(move)
        self.sheet, self.paused = None, False
        self.refusal = None if verdict is None or verdict.legal else verdict

    def _close(self) -> None:
        self.sheet = self.refusal = None

    def _pause(self) -> None:
        self.paused = not self.paused

    def _skip(self) -> None:
        self._close()
        self.paused = False
        self.practice.skip()

    def _download(self) -> None:
        self.visit.download = Download("practice-game.yaml", to_yaml(self.practice.game.to_dict()))
