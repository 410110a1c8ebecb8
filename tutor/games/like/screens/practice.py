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
from ..teaching.practice import LikePractice
from .sheet import CONFIRM, Sheet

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
            yield Decision("accept", yes, partial(practice.answer, True))
            yield Decision("decline", "Decline", partial(practice.answer, False))
            return
        if view.may(like.Challenge):
            yield Decision("challenge", "Challenge…", self._opens(Sheet(like.Challenge)))
        yield from self._by_count()
        if view.may(like.Ally):
            yield Decision("recruit", "Recruit an Ally…", self._opens(Sheet(like.Ally)))
        if practice.partners():
            yield Decision("agree", "Agreement…", self._opens(Sheet(like.Agree)))
        for paying in practice.handovers():
            label = f"Hand {practice.table.players[paying.partner]} “{paying.gives[0]}”"
            yield Decision(f"give-{paying.gives[0]}", label, partial(self.make, paying))
        for paying in practice.payments():
            label = f"Pay {practice.table.players[paying.partner]} {counted(paying.fans, 'Fan')}"
            yield Decision(f"pay-{paying.partner}", label, partial(self.make, paying))
        if view.invitations:
            volunteer = self._opens(Sheet(like.Ally, volunteer=True))
            yield Decision("volunteer", "Offer to be an Ally…", volunteer)
        for opening in (opening for opening in view.openings if opening.kind in _ONE_TAP):
            idle = opening.kind is like.Draw and opening.ranges.get("count", (1,))[0] == 0
            label = "Draw nothing" if idle else _ONE_TAP[opening.kind]
            yield Decision(opening.kind.word(), label, partial(self.make, opening.move()))
        if (held := practice.held_back) and practice.waiting:
            label = _DONE.get(view.public.phase, "Go on")
            if held.by == HUMAN and view.public.state == "discussion":
                label = "No Challenge"
            yield Decision(f"done-{view.public.state}", label, self.go_on)

    def _by_count(self) -> Iterator[Decision]:
        for kind, (verb, field, noun) in _BY_COUNT.items():
            every = (move for one in self.practice.view.may(kind) for move in one.every_move())
            moves = list(islice(every, _MOST_BUTTONS + 1))
            if len(moves) > _MOST_BUTTONS:
                yield Decision(verb, f"{verb} {noun}s…", self._opens(Sheet(kind)))
                continue
            for move in moves:
                count, make = getattr(move, field), partial(self.make, move)
                yield Decision(f"{verb}-{count}", f"{verb} {counted(count, noun)}", make)

    def touches(self, gesture: Gesture) -> Iterator[Touch]:
        """A card is read before it is played, and a deal has terms."""
        place, label, move, offered = gesture
        if isinstance(move, like.Play) and move.card:
            sheet = Sheet(like.Play, card=self.practice.view.card(move.card))
            yield Touch(place, label, self._opens(sheet), quiet=True)
        elif isinstance(move, like.Ally) and offered:
            picked = {"by": move.by, "helper": move.helper}
            sheet = Sheet(like.Ally, move.by != HUMAN, picked=picked)
            yield Touch(place, label, self._opens(sheet))
            if move.helper in self.practice.partners():
                sheet = Sheet(like.Agree, picked={"partner": move.helper})
                yield Touch(place, "Make an Agreement", self._opens(sheet))
        else:
            yield from super().touches(gesture)

    def _opens(self, sheet: Sheet) -> Action:
        return partial(self.open, partial(self._sheet, sheet))

    def hand(self, kit: Kit) -> Widget | None:
        view = self.practice.view
        sheets = [Sheet(like.Activate, card=card) for card in view.profiles]
        sheets += [Sheet(like.Play, card=card) for card in view.hand]
        cards, taps = [], {}
        for sheet in sheets:
            assert sheet.card
            name = f"{sheet.kind.word()}-{sheet.card.name}"
            ready = any(o.about["card"] == sheet.card.name for o in view.may(sheet.kind))
            cards.append((name, sheet.card, sheet.kind is like.Activate, ready))
            taps[name] = self._opens(sheet)
        ours = any(self.practice.table.is_practice_card(card.name) for _, card, _, _ in cards)
        text = render("like/hand.html", cards=cards, ours=ours)
        return kit.html("hand", text, taps=taps) if cards else None

    def _sheet(self, sheet: Sheet, kit: Kit) -> list[Widget | None]:
        practice, card = self.practice, sheet.card
        confirm = partial(self.make, sheet.move(practice))
        buttons = [kit.button("confirm", CONFIRM[sheet.kind], confirm, "rt-primary rt-focus")]
        if card and sheet.kind is like.Play and practice.view.may(like.Discard):
            discard = partial(self.make, like.Discard(by=HUMAN, card=card.name))
            ask = partial(self.visit.confirm, f"Discard “{card.name}”?", "Discard", discard)
            buttons.append(kit.button("discard", "Discard it", ask))
        buttons.append(kit.button("cancel", "Not now", self.close, "rt-quiet"))
        ours = card is not None and practice.table.is_practice_card(card.name)
        head = render("like/sheet.html", card=card, ours=ours, terms=sheet.terms(practice))
        return [
            kit.html("sheet", head),
            *sheet.controls(kit, practice),
            kit.box("sheet-buttons", buttons, "rt-row rt-grave"),
        ]
