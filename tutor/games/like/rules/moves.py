"""Like's moves, with the fields that files give them."""

from typing import ClassVar

from msgspec import field

from tutor.engine.fields import THE_TABLE, CardName, Count, Move, Reseating, Seat, TableMove
from tutor.engine.overruling import inner_moves
from tutor.engine.own.calling import Call
from .cards import Kind
from .effects import Effect, OnPlayer
from .position import Phase


class HandMove(Move, frozen=True, kw_only=True):
    """A move that may put cards into a hand, and so push others out. With own rules, any can."""

    hidden_fields: ClassVar[tuple[str, ...]] = ("drawn", "discards")
    drawn: tuple[CardName | None, ...] = ()
    discards: tuple[CardName, ...] = ()
    flipped: tuple[Count, ...] = ()  # the Likes of each flip that a card or a rule asks for


class Reported(HandMove, frozen=True, kw_only=True):
    needs_player: ClassVar[bool] = False


class Flip(HandMove, frozen=True, kw_only=True):
    """A move with a Launch in it: flipped at the table, or `fans` for chance to flip."""

    likes: Count = 0
    losers: Count = 0
    fans: Count | None = None

    @property
    def size(self) -> int:
        return self.likes + self.losers if self.fans is None else self.fans

    def problem(self) -> str | None:
        flipped = self.likes + self.losers
        if flipped and flipped != self.size:
            return (
                f"'fans' is {self.fans}, but 'likes' and 'losers' add up to {flipped}. "
                "Write either the flips or 'fans'"
            )
        return super().problem()


class SetupLaunch(Flip, frozen=True, kw_only=True):
    pass


class FirstTroll(Reported, frozen=True, kw_only=True):
    target: Seat | None = None


class Discard(HandMove, frozen=True, kw_only=True):
    private_fields: ClassVar[tuple[str, ...]] = ("card",)
    card: CardName | None = None


class Draw(HandMove, frozen=True, kw_only=True):
    count: Count | None = None


class NextPhase(HandMove, frozen=True, kw_only=True):
    to: Phase | None = None


class Challenge(Flip, frozen=True, kw_only=True):
    spoken: ClassVar[tuple[str, ...]] = ("I tag you!", "tag")
    target: Seat


class Launch(Flip, frozen=True, kw_only=True):
    spoken: ClassVar[tuple[str, ...]] = ("raise", "Launch Fans")


class Ally(Flip, frozen=True, kw_only=True):
    spoken: ClassVar[tuple[str, ...]] = ("Now we are Allies!", "Alliance")
    helper: Seat
    reward: Count = 0
    cards: Count = 0
    terms: str = ""  # any other reward, which nothing enforces
    bonus: Count = 0
    condition: str = ""
    if_met: Count = 0

    def problem(self) -> str | None:
        if bool(self.condition) != bool(self.if_met):
            return "'condition' (the words) and 'if_met' (the Fans it would earn) go together"
        return super().problem()


class Settle(Reported, frozen=True, kw_only=True):
    helper: Seat
    met: bool


class Promise(HandMove, frozen=True, kw_only=True):
    partner: Seat = field(name="with")
    fans: Count = 0
    cards: Count = 0
    terms: str = ""


class Agree(Promise, frozen=True, kw_only=True):
    spoken: ClassVar[tuple[str, ...]] = ("Gentlemen's Agreement", "Agreement")


class Honor(Promise, frozen=True, kw_only=True):
    spoken: ClassVar[tuple[str, ...]] = ("honour",)
    hidden_fields: ClassVar[tuple[str, ...]] = (*HandMove.hidden_fields, "gives")
    gives: tuple[CardName, ...] = ()


class CardMove(HandMove, frozen=True, kw_only=True):
    card: CardName | None = None
    target: Seat | None = None  # for a pack's card that is aimed at a player
    effects: tuple[Effect, ...] | None = None

    @property
    def aim(self) -> int | None:
        """The target, for judging: None when the move spells out its own effects."""
        if self.effects is not None:
            return None
        return THE_TABLE if self.target is None else self.target


class Play(CardMove, frozen=True, kw_only=True):
    spoken: ClassVar[tuple[str, ...]] = ("play a card", "play card")
    kind: Kind | None = None
    beside: bool = False


class Activate(CardMove, frozen=True, kw_only=True):
    spoken: ClassVar[tuple[str, ...]] = ("Superpower", "activate Superpower")


class WhatsUp(HandMove, frozen=True, kw_only=True):
    pass


class Nothin(HandMove, frozen=True, kw_only=True):
    spoken: ClassVar[tuple[str, ...]] = ("Nothing",)


class Countdown(HandMove, frozen=True, kw_only=True):
    pass


class CountdownZero(Reported, frozen=True, kw_only=True):
    spoken: ClassVar[tuple[str, ...]] = ("Zero!",)


class Buy(HandMove, frozen=True, kw_only=True):
    spoken: ClassVar[tuple[str, ...]] = ("buy a Friend", "buy Friends")
    count: Count = 1


class TakeFan(HandMove, frozen=True, kw_only=True):
    spoken: ClassVar[tuple[str, ...]] = ("take a Fan", "Help from the Web")


class PassKeyboard(HandMove, frozen=True, kw_only=True):
    spoken: ClassVar[tuple[str, ...]] = ("pass the Keyboard", "The Keyboard goes to")
    target: Seat | None = None


class TimerEnds(TableMove, frozen=True, kw_only=True):
    pass


class Adjust(Reported, frozen=True, kw_only=True):
    effects: tuple[Effect, ...]

    def problem(self) -> str | None:
        for effect in self.effects:
            if isinstance(effect, OnPlayer) and effect.who is None and self.by == THE_TABLE:
                return f"'{effect.word()}' needs 'who', because no player makes an 'adjust'"
        return None


class LikeCall(Call, frozen=True, kw_only=True, tag="call"):
    hidden_fields: ClassVar[tuple[str, ...]] = HandMove.hidden_fields
    drawn: tuple[CardName | None, ...] = ()
    discards: tuple[CardName, ...] = ()
    flipped: tuple[Count, ...] = ()  # the Likes of each flip that a card or a rule asks for


class Declarations(TableMove, frozen=True, kw_only=True):
    moves: tuple[Move, ...]

    def problem(self) -> str | None:
        if not self.moves:
            return "'moves' needs at least one move"
        if any(inner_moves(move) for move in self.moves):
            return "'moves' cannot hold another queue or dead_heat; list the moves themselves"
        if any(isinstance(move, Reseating) for move in self.moves):
            return "joining and leaving are not Declarations; write each as a step of its own"
        return None


class Queue(Declarations, frozen=True, kw_only=True):
    pass


class DeadHeat(Declarations, frozen=True, kw_only=True):
    pass
