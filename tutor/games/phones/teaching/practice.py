"""A practice Game of Phones, and its coach."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tutor.engine.fields import Move
from tutor.engine.words import counted
from tutor.learn.practice.coach import Coach
from tutor.learn.practice.session import Practice
from ..rules import moves as m
from .bot import PhonesScheduler


class PhonesCoach(Coach):
    shorter = {"unfollow": "unfollow a phone that is face up"}

    def now(self) -> str:
        if isinstance(self.practice.held_back, m.Complete):
            return "Do the challenge with whoever is near you, or just move on."
        return super().now()

    def rule(self) -> str:
        view = self.view
        if self.practice.waiting and view.public.phase != "respond" and view.may(m.Hold):
            return "phones.download.pending"
        return f"phones.{view.public.challenge}.respond" if view.may(m.Respond) else super().rule()

    def aside(self) -> str:
        view = self.view
        if view.may(m.Respond):
            limit = view.options.time_limit
            timed = (
                f" Your table allows {counted(limit, 'second')}; practice waits." if limit else ""
            )
            return f"Do the challenge for real, or just tap Respond.{timed}"
        if view.may(m.Pick) or view.may(m.Unfollow):
            return "Bots have no real responses, so choose as you please."
        if view.public.phase == "decide":
            return "Nobody sees your response here: bots' picks and Download winners are by chance."
        return ""


class PhonesPractice(Practice):
    scheduler = PhonesScheduler
    coaching = PhonesCoach
    routine = (m.Respond,)
    worth_reading = (m.Pick, m.Award, m.Hold)

    @classmethod
    def given(cls, names: Sequence[str], seed: int) -> dict[str, Any]:
        """No bot has had a text message, so chance picks the first Influencer."""
        return {"influencer": Random(seed).choice(names)}

    def would_rush(self, move: Move) -> bool:
        if isinstance(move, m.Award):
            return move.round is None and bool(self.view.may(m.Hold))
        if isinstance(move, m.Reveal):  # a waived rule lets it come before the human's response
            return bool(self.view.may(m.Respond) or self.view.may(m.SitOut))
        return isinstance(move, m.Complete)
