"""The human's choices at a practice game of Like: buttons, the hand, and sheets."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from tutor.draw.render import render
from tutor.engine.fields import Move
from tutor.engine.words import counted
from tutor.session.practice.names import HUMAN
from tutor.ui.gestures import Gesture
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.practising.game import Decision, PracticeScreen
from tutor.ui.tabletop import Touch
from ..rules import moves as like
from ..teaching.coach import terms_in_words
from ..teaching.deals import Deal
from ..teaching.practice import LikePractice
from .sheet import CONFIRM, Sheet, agreement_sheet, card_sheet

_ONE_TAP: dict[type[Move], str] = {
    like.SetupLaunch: "Launch your starting Fans",
    like.Draw: "Draw",
    like.TakeFan: "Take a Fan",
    like.WhatsUp: "“What's up?”",
    like.Nothin: "“Nothin”",
    like.Countdown: "Countdown",
}
_BY_COUNT: dict[type[Move], tuple[str, str, str]] = {
    like.Launch: ("Launch", "fans", "Fan"),
    like.Buy: ("Buy", "count", "Friend"),
}
_DONE = {"discussion": "Do nothing", "last_call": "I'm done", "new_friends": "Buy nothing"}
_MOST_BUTTONS = 3


class LikePracticeScreen(PracticeScreen):
    practice: LikePractice

    def offer(self) -> str:
        terms = self.practice.offer
        return terms_in_words(self.practice.table, terms) if terms else ""

    def decisions(self) -> Iterator[Decision]:
        practice, view = self.practice, self.practice.view
        if practice.offer:
            yes = "“Now we are Allies!”" if isinstance(practice.offer, like.Ally) else "Agree"
            yield Decision("accept", yes, partial(self._answer, accept=True))
            yield Decision("decline", "Decline", partial(self._answer, accept=False))
            return
        if challenges := view.may(like.Challenge):
            yield Decision("challenge", "Challenge…", self._opens(Sheet(challenges, "target")))
        yield from self._by_count()
        if alliances := view.may(like.Ally):
            yield Decision("recruit", "Recruit an Ally…", self._opens(Sheet(alliances, "helper")))
        if partners := practice.partners():
            yield Decision("agree", "Agreement…", self._opens(agreement_sheet(partners)))
        for paying in practice.handovers():
            label = f"Hand {practice.table.players[paying.partner]} “{paying.gives[0]}”"
            yield Decision(f"give-{paying.gives[0]}", label, partial(self.make, paying))
        for paying in practice.payments():
            label = f"Pay {practice.table.players[paying.partner]} {counted(paying.fans, 'Fan')}"
            yield Decision(f"pay-{paying.partner}", label, partial(self.make, paying))
        if view.invitations:
            volunteer = self._opens(Sheet(view.invitations, "by"))
            yield Decision("volunteer", "Offer to be an Ally…", volunteer)
        for opening in (opening for opening in view.openings if opening.kind in _ONE_TAP):
            idle = opening.kind is like.Draw and opening.ranges.get("count", (1,))[0] == 0
            label = "Draw nothing" if idle else _ONE_TAP[opening.kind]
            yield Decision(opening.kind.word(), label, partial(self.make, opening.move()))

    def onward(self, held_back: Move) -> str:
        public = self.practice.view.public
        if held_back.by == HUMAN and public.state == "discussion":
            return "No Challenge"
        return _DONE.get(public.phase, "Go on")

    def _answer(self, *, accept: bool) -> None:
        self.decide(partial(self.practice.answer, accept))

    def _by_count(self) -> Iterator[Decision]:
        for kind, (verb, field, noun) in _BY_COUNT.items():
            openings = self.practice.view.may(kind)
            every = (move for one in openings for move in one.every_move())
            moves = list(islice(every, _MOST_BUTTONS + 1))
            if len(moves) > _MOST_BUTTONS:
                yield Decision(verb, f"{verb} {noun}s…", self._opens(Sheet(openings)))
                continue
            for move in moves:
                count, make = getattr(move, field), partial(self.make, move)
                yield Decision(f"{verb}-{count}", f"{verb} {counted(count, noun)}", make)

    def touches(self, gesture: Gesture) -> Iterator[Touch]:
        """A tap on a card or for a deal opens a sheet, to read the card or choose the terms."""
        place, label, move, offered = gesture
        practice, view = self.practice, self.practice.view
        if isinstance(move, like.Play) and move.card:
            sheet = card_sheet(practice.table, view, like.Play, view.card(move.card))
            yield Touch(place, label, self._opens(sheet), quiet=True)
        elif isinstance(move, like.Ally) and offered and move.by != HUMAN:
            yield Touch(place, label, self._opens(Sheet(view.invitations, "by", {"by": move.by})))
        elif isinstance(move, like.Ally) and offered:
            sheet = Sheet(view.may(like.Ally), "helper", {"helper": move.helper})
            yield Touch(place, label, self._opens(sheet))
        else:
            yield from super().touches(gesture)

    def _opens(self, sheet: Sheet) -> Action:
        return partial(self.open, partial(self._sheet, sheet))

    def hand(self, kit: Kit) -> Widget | None:
        table, view = self.practice.table, self.practice.view
        cards, taps = [], {}
        for kind, held in ((like.Activate, view.profiles), (like.Play, view.hand)):
            for card in held:
                name = f"{kind.word()}-{card.name}"
                ready = any(opening.about["card"] == card.name for opening in view.may(kind))
                ready |= kind is like.Activate and bool(card.while_in_play)
                cards.append((name, card, kind is like.Activate, ready))
                taps[name] = self._opens(card_sheet(table, view, kind, card))
        ours = any(table.is_practice_card(card.name) for card in (*view.profiles, *view.hand))
        text = render("like/hand.html", cards=cards, ours=ours)
        return kit.html("hand", text, taps=taps) if cards else None

    def _sheet(self, sheet: Sheet, kit: Kit) -> list[Widget | None]:
        table, view, move = self.practice.table, self.practice.view, sheet.move
        card = view.card(move.card) if isinstance(move, like.CardMove) and move.card else None
        confirm = partial(self.make, move)
        buttons = [kit.button("confirm", CONFIRM[type(move)], confirm, "rt-primary rt-focus")]
        if card and isinstance(move, like.Activate) and card.acts_by_itself:
            buttons = []
        if card and isinstance(move, like.Play) and view.may(like.Discard):
            discard = partial(self.make, like.Discard(by=HUMAN, card=card.name))
            ask = partial(self.visit.confirm, f"Discard “{card.name}”?", "Discard", discard)
            buttons.append(kit.button("discard", "Discard it", ask))
        buttons.append(
            kit.button("cancel", "Not now" if buttons else "Close", self.close, "rt-quiet")
        )
        ours = card is not None and table.is_practice_card(card.name)
        terms = terms_in_words(table, move) if isinstance(move, Deal) else ""
        says = card and (card.text or card.read_back(table.ruleset.language))
        text = render("like/sheet.html", card=card, says=says, ours=ours, terms=terms)
        return [
            kit.html("sheet", text),
            kit.box("sheet-fields", sheet.controls(kit, table.players), "rt-sheet"),
            kit.box("sheet-buttons", buttons, "rt-row rt-grave"),
        ]
