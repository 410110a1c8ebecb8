"""One seat's choices at a game of Like: buttons, the hand, and sheets."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from tutor.draw.render import fit, render, render_again
from tutor.engine.fields import Move
from tutor.engine.table import Table
from tutor.engine.words import counted
from tutor.session.talk import Proposal
from tutor.session.view import Opening
from tutor.ui.gestures import Gesture
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.playing.choices import Choices, Decision, Row
from tutor.ui.tabletop import Touch
from ..rules import moves as like
from ..rules.cards import Card
from ..teaching.bot.view import LikeView
from ..teaching.coach import terms_in_words
from ..teaching.deals import Deal
from ..teaching.session import LikeSession
from .forms import flips
from .sheet import CONFIRM, Sheet, agreement_sheet, alliance_sheet, card_sheet

_ONE_TAP: dict[type[Move], str] = {
    like.SetupLaunch: "Launch your starting Fans",
    like.Draw: "Draw",
    like.TakeFan: "Take a Fan",
    like.WhatsUp: "“What's up?”",
    like.Nothin: "“Nothin”",
    like.Countdown: "Countdown",
}
_DONE = {"discussion": "Do nothing", "last_call": "I'm done", "new_friends": "Buy nothing"}
_MOST_BUTTONS = 3
_MOST_ROWS = 3  # under the table, on a short phone
_ROOM_FOR_A_NAME = 80, 15.5  # beside its two flips: the width, and the size of the letters
_FLIPPED_IN_ONE_TAP = 2


class LikeChoices(Choices):
    session: LikeSession
    view: LikeView

    def offer(self) -> str:
        offers = self.session.proposals_to(self.seat)
        return f"You have {len(offers)} offers." if offers[1:] else "".join(map(self._put, offers))

    def _put(self, proposal: Proposal) -> str:
        opening = f"{self.names[proposal.by]} accepts:" if proposal.agreed else "An offer:"
        return f"{opening} {terms_in_words(self.session.table, self._deal(proposal), self.seat)}"

    def _deal(self, proposal: Proposal) -> Deal:
        deal = self.game.read(proposal.move)
        assert isinstance(deal, Deal)
        return deal

    def answers(self) -> Iterator[Row]:
        offers = self.session.proposals_to(self.seat)
        for proposal in offers:
            question, buttons, _ = self._answers_to(proposal)
            yield Row(f"{self._put(proposal)} {question}" if offers[1:] else question, buttons)

    def _answers_to(self, proposal: Proposal) -> Row:
        session, deal = self.session, self._deal(proposal)

        def answer(name: str, label: str, how: Callable[..., Any], *told: Any) -> Decision:
            action = partial(self.screen.decide, partial(how, proposal, *told))
            return Decision(f"{name}-{proposal.by}", label, action)

        decline = answer("decline", "Decline", session.decline)
        if not (isinstance(deal, like.Ally) and session.teller(deal) == self.seat):
            yes = "“Now we are Allies!”" if isinstance(deal, like.Ally) else "Agree"
            return Row("", [answer("accept", yes, session.accept), decline])
        buttons = []
        for likes in range(deal.size + 1):
            label, fell = counted(likes, "Like"), {"likes": likes, "losers": deal.size - likes}
            buttons.append(answer(f"accept-{likes}", label, session.accept, fell))
        launch = "Launch" if proposal.agreed else "To accept, Launch"
        return Row(f"{launch} {counted(deal.size, 'Fan')}. How many Likes?", [*buttons, decline])

    def questions(self) -> Iterator[Row]:
        session = self.session
        if session.dealt:
            yield from self._least_tags() if session.shared else ()
            return
        yield from self.prompted(lambda move: move["do"] in ("setup_launch", "honor"))
        yield from self._tags()
        if launches := self.view.may(like.Launch):
            yield self._flips("Launch", launches)

    def _least_tags(self) -> Iterator[Row]:
        """At a shared table, the usual Challenge takes one tap."""
        challenges, by_stake = self.view.may(like.Challenge), dict[str, list[Decision]]()
        least = {opening.about["target"]: opening.move() for opening in reversed(challenges)}
        for target, move in sorted(least.items()):
            assert isinstance(move, like.Challenge)
            name, stake = self.names[target], counted(move.size, "Fan")
            tag = Decision(f"tag-{target}", name, self.makes(move), f"Tag {name} with {stake}")
            by_stake.setdefault(stake, []).append(tag)
        return (Row(f"Tag whom, with {stake}?", tags) for stake, tags in by_stake.items())

    def _tags(self) -> Iterator[Row]:
        """A row for each player who can be tagged or, if those would not fit, half a line."""
        by_name: dict[str, list[Opening]] = {}
        for opening in self.view.may(like.Challenge):
            by_name.setdefault(self.names[opening.about["target"]], []).append(opening)
        if len(by_name) <= _MOST_ROWS:
            yield from (self._flips(f"Tag {to}", own, target=to) for to, own in by_name.items())
            return
        buttons = []
        for name, own in by_name.items():
            *one_fan, more = self._flips(f"Tag {name}", own, 1, target=name).buttons
            label = fit(name, *_ROOM_FOR_A_NAME)
            buttons += [Decision(more.name, label, more.action, more.spoken, "rt-whom"), *one_fan]
        yield Row("Tag whom? Tap your flip, or a name for more", buttons)

    def _flips(
        self, deed: str, openings: Sequence[Opening], most: int = _FLIPPED_IN_ONE_TAP, **about: str
    ) -> Row:
        """A button for each way that a few Fans can fall, and one that opens the form."""
        allowed = {n for one in openings for n in one.ranges["fans"][:most]}
        do, buttons = openings[0].kind.word(), []
        for label, spoken, fell in flips(most):
            if sum(fell.values()) in allowed:
                move = {"do": do, "by": self.names[self.seat], **about, **fell}
                make = partial(self.screen.play, [move])
                buttons.append(Decision(f"{deed} {label}", label, make, f"{deed}: {spoken}"))
        more = Decision(deed, "More…", self._form(do, **about), f"{deed}: more Fans")
        return Row(f"{deed}: how did your Fans fall?", [*buttons, more])

    def decisions(self) -> Iterator[Decision]:
        session, view = self.session, self.view
        if session.dealt:
            if challenges := view.may(like.Challenge):
                label = "With more Fans…" if session.shared else "Challenge…"
                yield Decision("challenge", label, self._opens(Sheet(challenges, "target")))
            yield from self._by_count(like.Launch, "Launch", "fans", "Fan")
        yield from self._by_count(like.Buy, "Buy", "count", "Friend")
        if alliances := view.may(like.Ally):
            yield Decision(
                "recruit", "Recruit an Ally…", self._opens(alliance_sheet(alliances, "helper"))
            )
        if session.dealt:
            yield from self._promises()
        yield from self._volunteering()
        for opening in session.decisions(self.seat):
            if opening.kind in _ONE_TAP and (session.dealt or opening.kind is not like.SetupLaunch):
                idle = opening.kind is like.Draw and opening.ranges.get("count", (1,))[0] == 0
                label = "Draw nothing" if idle else _ONE_TAP[opening.kind]
                yield Decision(opening.kind.word(), label, self.makes(opening.move()))
        if not session.dealt and view.may(like.Discard):  # a dealt card has its own sheet
            yield Decision("discard", "Discard a card", self.makes(like.Discard(by=self.seat)))

    def _volunteering(self) -> Iterator[Decision]:
        """With the real box the flip takes a tap, so the button itself says whose side."""
        invitations = self.view.invitations
        if not self.session.dealt:
            for main in dict.fromkeys(opening.by for opening in invitations):
                offer = self._opens(alliance_sheet(invitations, "by", main))
                yield Decision(
                    f"volunteer-{main}", f"Offer to be {self.names[main]}'s Ally…", offer
                )
        elif invitations:
            offer = self._opens(alliance_sheet(invitations, "by"))
            yield Decision("volunteer", "Offer to be an Ally…", offer)

    def _promises(self) -> Iterator[Decision]:
        session, seat = self.session, self.seat
        if partners := session.partners(seat):
            yield Decision("agree", "Agreement…", self._opens(agreement_sheet(seat, partners)))
        for paying in session.handovers(seat):
            label = f"Hand {self.names[paying.partner]} “{paying.gives[0]}”"
            yield Decision(f"give-{paying.gives[0]}", label, self.makes(paying))
        for paying in session.payments(seat):
            label = f"Pay {self.names[paying.partner]} {counted(paying.fans, 'Fan')}"
            yield Decision(f"pay-{paying.partner}", label, self.makes(paying))

    def onward(self, held_back: Opening) -> Iterator[Decision]:
        session, public = self.session, self.view.public
        if held_back.by == self.seat and public.state == "discussion":
            yield self.done("No Challenge")
        elif session.shared and (counts := session.purchases_ahead(self.seat)):
            # The one tap says yes to New Friends, and what to buy there.
            for count in (*dict.fromkeys([*counts[: _MOST_BUTTONS - 1], counts[-1]]), 0):
                label = f"Done, and buy {counted(count, 'Friend') if count else 'none'}"
                yield self.done(label, partial(session.done_and_buy, friends=count))
        else:
            yield self.done(_DONE.get(public.phase, "Go on"))

    def _by_count(self, kind: type[Move], verb: str, field: str, noun: str) -> Iterator[Decision]:
        openings = self.view.may(kind)
        every = (move for one in openings for move in one.every_move())
        moves = list(islice(every, _MOST_BUTTONS + 1))
        has_more = len(moves) > _MOST_BUTTONS
        if has_more:  # a shared table still has the least in one tap
            moves = moves[:1] if self.session.shared else []
        for move in moves:
            count = getattr(move, field)
            yield Decision(f"{verb}-{count}", f"{verb} {counted(count, noun)}", self.makes(move))
        if has_more:
            yield Decision(verb, f"{verb} {noun}s…", self._opens(Sheet(openings)))

    def touches(self, gesture: Gesture) -> Iterator[Touch]:
        """A tap on a card or for a deal opens a sheet, to read the card or choose the terms."""
        place, label, move, offered = gesture
        view = self.view
        if isinstance(move, like.Play) and move.card and self.session.dealt:
            yield Touch(place, label, self._opens_card(like.Play, view.card(move.card)), quiet=True)
        elif isinstance(move, like.Ally) and offered and move.by != self.seat:
            yield Touch(place, label, self._opens(alliance_sheet(view.invitations, "by", move.by)))
        elif isinstance(move, like.Ally) and offered:
            sheet = alliance_sheet(view.may(like.Ally), "helper", move.helper)
            yield Touch(place, label, self._opens(sheet))
        elif isinstance(move, like.Ally):  # it is refused, and so needs no flips
            yield Touch(place, label, self.makes(move), offered)
        else:
            yield from super().touches(gesture)

    def _form(self, do: str, **values: str) -> Action:
        return partial(self.screen.open_form, {"do": do, "by": self.names[self.seat], **values})

    def _opens(self, sheet: Sheet) -> Action:
        return partial(self.screen.open, partial(self._sheet, sheet, None))

    def _opens_card(self, kind: type[Move], card: Card) -> Action:
        return partial(self._open_card, self.game.table, kind, card)

    def _open_card(self, table: Table, kind: type[Move], card: Card) -> None:
        """The sheet is made on the tap, since every phone draws every card after each move."""
        self.screen.open(partial(self._sheet, card_sheet(table, self.view, kind, card), card))

    def hand(self, kit: Kit) -> Widget | None:
        table, view = self.session.table, self.view
        if not self.session.dealt:
            return None
        cards, taps = [], {}
        for kind, held in ((like.Activate, view.profiles), (like.Play, view.hand)):
            for card in held:
                name = f"{kind.word()}-{card.name}"
                ready = any(opening.about["card"] == card.name for opening in view.may(kind))
                ready |= kind is like.Activate and bool(card.while_in_play)
                cards.append((name, card, kind is like.Activate, ready))
                taps[name] = self._opens_card(kind, card)
        ours = any(table.is_practice_card(card.name) for card in (*view.profiles, *view.hand))
        text = render_again("like/hand.html", cards=tuple(cards), ours=ours)
        return kit.html("hand", text, taps=taps) if cards else None

    def _sheet(self, sheet: Sheet, card: Card | None, kit: Kit) -> list[Widget | None]:
        screen, table, move = self.screen, self.session.table, sheet.move
        confirm = kit.button(
            "confirm", CONFIRM[type(move)], self.makes(move), "rt-primary rt-focus"
        )
        is_passive = card and isinstance(move, like.Activate) and card.acts_by_itself
        buttons = [] if is_passive else [confirm]
        if card and isinstance(move, like.Play) and self.view.may(like.Discard):
            discard = self.makes(like.Discard(by=self.seat, card=card.name))
            ask = partial(screen.visit.confirm, f"Discard “{card.name}”?", "Discard", discard)
            buttons.append(kit.button("discard", "Discard it", ask))
        cancel = kit.button("cancel", "Not now" if buttons else "Close", screen.close, "rt-quiet")
        ours = card is not None and table.is_practice_card(card.name)
        terms = terms_in_words(table, move, self.seat) if isinstance(move, Deal) else ""
        says = card and (card.text or card.read_back(table.ruleset.language))
        text = render("like/sheet.html", card=card, says=says, ours=ours, terms=terms)
        reveal = "" if self.session.dealt else "rt-reveal"  # a dealt game's sheet is docked
        return [
            kit.html("sheet", text),
            kit.box("sheet-fields", sheet.controls(kit, table.players), "rt-sheet"),
            kit.box("sheet-buttons", [*buttons, cancel], f"rt-row rt-grave {reveal}"),
        ]
