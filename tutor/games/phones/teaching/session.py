"""A session of Game of Phones, and its coach. Where bots play, every phone is a pretend one."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from tutor.engine.fields import Move
from tutor.engine.own.calling import Call
from tutor.engine.words import counted
from tutor.play.verdict import Verdict
from tutor.session.coach import Coach
from tutor.session.session import Session
from ..rules import moves as m
from ..rules.position import Position
from . import responses
from .bot import PhonesScheduler

Judgement = m.Pick | m.Unfollow | m.Award
_TO_LOOK = 4  # seconds


class PhonesCoach(Coach):
    session: "PhonesSession"
    shorter = {"unfollow": "unfollow a phone that is face up"}

    def now(self) -> str:
        session, held_back = self.session, self.session.held_back
        if held_back and held_back.kind is m.Complete and self.seat in session.holding:
            return "Do the challenge with whoever is near you, or just move on."
        if self.view.public.challenge == "upgrade" and not session.pretends:
            return f"Everyone does this one together. {super().now()}"
        return super().now()

    def rule(self) -> str:
        view = self.view
        if self.session.waiting and view.public.phase != "respond" and view.may(m.Hold):
            return "phones.download.pending"
        return f"phones.{view.public.challenge}.respond" if view.may(m.Respond) else super().rule()

    def aside(self) -> str:
        if not self.view.may(m.Respond):
            return ""
        if not self.session.pretends:
            return "You can leave this page to find your response. Your seat is kept."
        limit = 0 if self.session.shared else self.view.options.time_limit
        timed = f" Your table allows {counted(limit, 'second')}; practice waits." if limit else ""
        return self._to_please() + timed

    def _to_please(self) -> str:
        game = self.game
        if game.now.challenge == "download":
            return "Your pretend phone has a go."
        if game.now.challenge != "like" or game.now.influencer in self.session.people:
            return "Choose what to show. Each bot has its own taste."
        favourite = self.session.favourite(game.now.influencer)
        return f"{game.players[game.now.influencer]} tends to go for the {favourite}."


class PhonesSession(Session):
    """Its `talk.choices` are the styles of what people show on their pretend phones."""

    scheduler = PhonesScheduler
    coaching = PhonesCoach
    routine = {m.Respond: "{who} respond, phones face down."}
    worth_reading = (m.Pick, m.Unfollow, m.Award, m.Hold, Call)

    @classmethod
    def given(cls, names: Sequence[str], seed: int | str) -> dict[str, Any]:
        """The app cannot know who last had a text message, so chance picks the first Influencer."""
        return {"influencer": Random(seed).choice(names)}

    @property
    def pretends(self) -> bool:
        return len(self.people) < len(self.table.seats)

    def is_reported(self, kind: type[Move]) -> bool:
        return kind is not m.Reveal and not self.pretends

    @property
    def is_slow(self) -> bool:
        """Whether the card in play is a Download whose results are still to come."""
        return responses.measure_of(self.game.now.text).slow

    def shown(self, position: Position) -> dict[int, str]:
        """What is on each pretend phone that is face up."""
        if not self.pretends:
            return {}
        if position.challenge == "download":
            slow, results = self.is_slow, self._results(position)
            return {seat: "nothing yet" if slow else results[seat] for seat in position.face_up}
        texts, given = responses.texts(position.text), self._responses(position)
        return {seat: texts[given[seat]] for seat in position.face_up}

    def favourite(self, bot: int) -> str:
        return responses.STYLES[responses.taste(self.game.setup.seed, bot)[0]]

    def choose_style(self, seat: int, style: int) -> None:
        """A late tap must not change what is already shown."""
        if self.trial(m.Respond(by=seat)).legal:
            self.talk.choices[seat] = style

    def look_ahead(self) -> None:
        super().look_ahead()
        move = self.coming
        if isinstance(move, Judgement) or (
            isinstance(move, Call) and move.target in self.game.now.face_up
        ):
            openings = (o for o in self.views.openings[move.by] if o.kind is type(move))
            rivals: list[Any] = [one for opening in openings for one in opening.every_move()]
            rivals = [one for one in rivals if one == replace(move, target=one.target)]
            self.coming = min(rivals, key=self._reluctance, default=move)

    def hear(self, verdict: Verdict) -> None:
        super().hear(verdict)
        move, before = verdict.step.move, verdict.step.before
        if isinstance(move, m.Reveal):
            self.talk.rest = _TO_LOOK
        if not (self.pretends and isinstance(move, Judgement)):
            return
        if move.by in self.people or move.target not in before.face_up:
            return
        judge, owner = (self.table.players[seat] for seat in (move.by, move.target))
        if isinstance(move, m.Award):
            said = f"{owner} has the best result: {self._results(before)[move.target]}."
        else:
            style = responses.STYLES[responses.style_of(self._responses(before)[move.target])]
            view = "goes for" if isinstance(move, m.Pick) else "passes over"
            said = f"{judge} {view} the {style} response, which is {owner}'s."
        self.remark(said, led_to_last_move=True)

    def _results(self, position: Position) -> list[str]:
        seed, size = self.game.setup.seed, len(self.table.seats)
        return responses.results(seed, position.round, size, position.text)

    def _responses(self, position: Position) -> dict[int, int]:
        chosen = {s: self.talk.choices.get(s, 0) % len(responses.STYLES) for s in self.people}
        seats = sorted(position.responded)
        return responses.shared_out(self.game.setup.seed, position.round, seats, chosen)

    def _reluctance(self, move: Any) -> tuple[int, ...]:
        """A sort key for a bot's judgements: its taste first, then the nearest seat clockwise."""
        now, seed, size = self.game.now, self.game.setup.seed, len(self.table.seats)
        if isinstance(move, m.Award) or now.challenge == "download":
            held = move.round if isinstance(move, m.Award) else None
            return (responses.places(seed, held or now.round, size)[move.target],)
        response = self._responses(now).get(move.target, 0)
        liking = responses.taste(seed, move.by).index(responses.style_of(response))
        rank = 2 * liking + response // len(responses.STYLES)  # each style has two responses
        rank = -rank if isinstance(move, m.Unfollow) else rank
        is_last = move.target == move.by or move.target not in now.face_up
        return is_last, rank, (move.target - move.by) % size

    def would_rush(self, move: Move, seat: int) -> bool:
        view = self.view(seat)
        if isinstance(move, m.Award):
            return move.round is None and self.is_slow and bool(view.may(m.Hold))
        if isinstance(move, m.Reveal):  # a waived rule lets it come before a person's response
            return bool(view.may(m.Respond) or view.may(m.SitOut))
        return isinstance(move, m.Complete)
