"""What one seat of Like may see, and a bot's rough guesses from it."""

from collections.abc import Collection, Iterator, Sequence
from math import erfc, sqrt

from msgspec import Struct
from msgspec.structs import replace

from tutor.analysis.chance import ways_to_flip
from tutor.session.view import Opening, SeatView, Views
from ...rules.alliances import cards_due
from ...rules.cards import Card, defined
from ...rules.friends import fans_per_friend, goal
from ...rules.moves import Activate, Agree, Ally, Buy, Honor, LikeCall, Play, WhatsUp
from ...rules.payout import leading_side
from ...rules.position import Discussion, LikeTable, Position, add
from ...rules.view import conceal
from .appraisal import Appraisal, Appraiser, team_mates
from .card_worth import general_worth, targets_of

# An Agreement is free talk, so it is no bot's move: see teaching/deals.py.
_LEFT_OUT = (Agree, Honor)
# The share of its spare Fans that a rival is expected to throw in.
_RIVAL_NERVE = 0.7
_COUNTED_UP_TO = 100  # flips; beyond that the normal curve is as good, and takes no time
_MOST_EFFECTS_FORESEEN = 40
Pair = tuple[int, int]  # who proposed an Alliance, and who declined it


class Score(Struct, frozen=True):
    """A Discussion, as everyone sees it."""

    discussion: Discussion
    ahead: int
    wins_ties: int

    def shortfall(self, side: int) -> int:
        """How many more Likes would put this side ahead; 0 or less when it is."""
        gap = self.discussion.likes(1 - side) - self.discussion.likes(side)
        return gap if side == self.wins_ties else gap + 1

    def stake(self, side: int) -> int:
        """The Fans that this side's main player comes away with by winning."""
        return self.discussion.groups[side].size + self.discussion.size(1 - side)


class LikeView(SeatView, frozen=True):
    # Alliances that a main player could make with this seat, so that it may volunteer.
    invitations: tuple[Opening, ...]
    hand: tuple[Card, ...]
    profiles: tuple[Card, ...]
    walls: Score | None
    staying_out: bool  # by a Gentlemen's Agreement
    must_launch_to_buy: bool  # joining the Discussion would earn this seat the right to buy
    debts: tuple[Opening, ...]  # each hands an Ally all the cards that are due to them
    appraisals: tuple[Appraisal, ...]  # of each card, Superpower and call that this seat may use
    mates: frozenset[int]  # those who win if this seat does
    prices: tuple[int, ...]  # by seat: of the next Friend
    goals: tuple[int, ...]

    def card(self, name: str) -> Card:
        return next(card for card in (*self.hand, *self.profiles) if card.name == name)

    def chance_to_win(self, side: int, fans: int, likes: int = 0) -> float:
        """This side's chance if it adds so many flips and sure Likes, and the rival fights back."""
        assert self.walls
        rival = self.walls.discussion.groups[1 - side].seat
        theirs = round(self.public.fans[rival] * _RIVAL_NERVE)
        # Each of the rival's Losers is as good as a Like of ours.
        needed = self.walls.shortfall(side) - likes + theirs
        flips: int = fans + theirs
        if flips > _COUNTED_UP_TO:
            return erfc((2 * needed - 1 - flips) / sqrt(2 * flips)) / 2
        return sum(ways_to_flip(flips)[max(0, needed) :]) / (1 << flips)

    def progress(self, seat: int) -> float:
        """How close a player is to the goal, from 0 to about 1."""
        friends = self.public.friends[seat] + self.public.fans[seat] / self.prices[seat]
        return float(friends / self.goals[seat])


def _with_few_effects(t: LikeTable) -> LikeTable:
    """The table that moves are tried at. Where very many effects follow moves, it has none."""
    effects = sum([len(rule.effects) for rule in t.rules if rule.kind == "after"])
    if effects <= _MOST_EFFECTS_FORESEEN:
        return t
    return t.with_rules([rule for rule in t.rules if rule.kind != "after"])


class LikeViews(Views):
    def __init__(self, t: LikeTable, p: Position) -> None:
        live = p.discussion
        # Asking again before the answer would only start the question over.
        asked = live and live.asked is not None
        super().__init__(t, p, (*_LEFT_OUT, WhatsUp) if asked else _LEFT_OUT)
        self._prices = tuple([fans_per_friend(t, p, seat) for seat in t.seats])
        self._goals = tuple([goal(t, p, seat) for seat in t.seats])
        self._appraisals: dict[int, tuple[Appraisal, ...]] = {}
        self._concealed: dict[int, Position] = {}
        self._foreseen = _with_few_effects(t)
        self.walls = None
        if live:
            self.walls = Score(live, leading_side(t, live), leading_side(t, Discussion(())))
        for opening in (o for own in self.openings.values() for o in own if "target" in o.ranges):
            if card := defined(t, opening.about.get("card")):
                allowed = opening.ranges["target"]
                opening.ranges["target"] = targets_of(card, opening.by, allowed) or allowed

    def of(self, seat: int, declined: Collection[Pair] = ()) -> LikeView:
        """The seat's view, less any Alliance that it has already proposed in vain."""
        p = self._seen_by(seat)
        openings = tuple(
            opening
            for opening in self.openings.get(seat, ())
            if opening.kind is not Ally or (seat, opening.about["helper"]) not in declined
        )
        invitations = tuple(
            opening
            for main in (p.troll, p.tagged)
            if main is not None and (seat, main) not in declined
            for opening in self.openings.get(main, ())
            if opening.kind is Ally and opening.about["helper"] == seat
        )
        mates = team_mates(self._foreseen, p, seat)
        if seat not in self._appraisals:
            self._appraisals[seat] = self._appraised(seat, mates)
        return LikeView(
            seat,
            self.public,
            self.table.options,
            openings,
            invitations,
            hand=self._cards(p.hands[seat]),
            profiles=self._cards(p.profiles[seat]),
            walls=self.walls,
            staying_out=any(agreement.partner == seat for agreement in p.agreements),
            must_launch_to_buy=self._must_launch_to_buy(seat),
            debts=tuple(self._debts(seat)) if p.owed_cards else (),
            appraisals=self._appraisals[seat],
            mates=mates,
            prices=self._prices,
            goals=self._goals,
        )

    def _seen_by(self, seat: int) -> Position:
        if seat not in self._concealed:
            self._concealed[seat] = conceal(self.position, seat)
        return self._concealed[seat]

    def of_person(self, seat: int) -> LikeView:
        self._appraisals[seat] = ()
        return self.of(seat)

    def _appraised(self, seat: int, mates: Collection[int]) -> tuple[Appraisal, ...]:
        own = filter(self._is_worth_trying, self.openings.get(seat, ()))
        moves = [move for opening in own for move in opening.every_move()]
        if not moves:
            return ()
        appraiser = Appraiser(self._foreseen, self._seen_by(seat), seat, self._earnings, mates)
        return tuple(filter(None, map(appraiser.appraise, moves)))

    def _is_worth_trying(self, opening: Opening) -> bool:
        """Trying cards is most of a bot's work, so those that can wait are tried in two phases."""
        if opening.kind not in (Play, Activate):
            return opening.kind is LikeCall
        p, card = self.position, defined(self.table, opening.about["card"])
        if card is None:
            return False
        # Where nothing limits a Superpower, a bot must still stop.
        used = p.activated.count((opening.by, card.name)) if opening.kind is Activate else 0
        is_the_time = card.only_when or p.phase in ("discussion", "last_call")
        return bool(is_the_time) and used <= (card.uses_per_round or 0)

    def _earnings(self, profile: str) -> float:
        card = defined(self.table, profile)
        return general_worth(card) if card else 0

    def _must_launch_to_buy(self, seat: int) -> bool:
        p = self._seen_by(seat)
        if not p.discussion or p.discussion.group_of(seat) or not p.fans[seat]:
            return False
        stays_out = replace(p, phase="new_friends", discussion=None)
        joins = replace(stays_out, fans=add(p.fans, seat, -1), launched=p.launched | {seat})
        return self._may_buy(joins, seat) and not self._may_buy(stays_out, seat)

    def _may_buy(self, p: Position, seat: int) -> bool:
        return any(offer.by == seat for offer in self.table.offers(p, only=Buy))

    def _debts(self, seat: int) -> Iterator[Opening]:
        t, p = self.table, self._seen_by(seat)
        due = cards_due(p) if seat == p.discussion_winner else {}
        for offer in t.offers(p, only=Honor):
            for ally in t.subjects(p, offer) if offer.by == seat else ():
                if ally in due:
                    yield Opening(Honor, seat, {"partner": ally}, {"cards": (due[ally],)})

    def _cards(self, names: Sequence[str | None]) -> tuple[Card, ...]:
        return tuple([card for name in names if (card := defined(self.table, name))])
