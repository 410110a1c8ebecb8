"""Bookkeeping from events alone. It knows no rule and never looks at a later position."""

from collections import Counter

from tutor.engine.fields import Reseating
from tutor.games.like.rules.rule_effects import FRIENDS_TAKEN, SWAPPED, TAKEN_OFF

_KINDS = {SWAPPED: "swapped", FRIENDS_TAKEN: "friends_passed", TAKEN_OFF: "fans_gained"}


class LikeLedger:
    def __init__(self, start):
        self.held = Counter(deck=len(start.deck), history=len(start.history))
        self.first_wall = {}
        for seat, fans in enumerate(start.fans):
            self.held["fans", seat] = fans
            self.held["friends", seat] = start.friends[seat]
            self.held["hand", seat] = len(start.hands[seat])
            self.held["profiles", seat] = len(start.profiles[seat])

    def move(self, count, source, target):
        self.held[source] -= count
        self.held[target] += count

    def record(self, events):
        for event in events:
            facts = {"by": event.move.by, **event.facts}
            self._record(_KINDS.get(event.clause, event.clause.kind), **facts)

    def _record(self, kind, by, who=None, other=None, count=0, likes=0, losers=0, price=0, **more):
        fans, hand = ("fans", who), ("hand", who)
        transfers = {
            "fans_gained": (count, "web", fans),
            "fans_lost": (count, fans, "web"),
            "fans_passed": (count, ("fans", other), fans),
            "launched": (likes + losers, fans, "walls"),
            "took_back": (count, "walls", fans),
            "won": (count, "walls", fans),
            "bought": (price, fans, "web"),
            "friends_gained": (count, "box", ("friends", who)),
            "friends_lost": (count, ("friends", who), "box"),
            "friends_passed": (count, ("friends", other), ("friends", who)),
            "swapped": (self.held["hand", other] - self.held[hand], ("hand", other), hand),
            "drew": (count, "deck", hand),
            "discarded": (count, hand, "history"),
            "cards_passed": (count, ("hand", other), hand),
            "reshuffled": (count, "history", "deck"),
            "post_played": (1, ("hand", by), "resolving"),
            "post_spent": (1, "resolving", "history"),
            "profile_played": (1, ("hand", by), ("profiles", by)),
            "profile_discarded": (count, ("profiles", who), "history"),
        }
        if kind in transfers:
            self.move(*transfers[kind])
        if kind == "bought":
            self.move(count, "box", ("friends", who))
        elif kind == "launched":
            # An overruled helper can be on both Walls, and cards change only their first group.
            if self.first_wall.setdefault(who, more["wall"]) == more["wall"]:
                self.held["group", who] += likes + losers
        elif kind == "wall_changed":
            self.move(likes + losers - self.held["group", who], "web", "walls")
            self.held["group", who] = likes + losers
        elif kind in ("won", "took_back"):
            self.first_wall.clear()
            for account in [key for key in self.held if key[0] == "group"]:
                del self.held[account]

    def reseat(self, move, position):
        """Those who stay keep what they had, and no card is made or lost."""
        cards, old = self._cards(), self.held
        walls = self.first_wall
        self.__init__(position)
        self.held["walls"] = old["walls"]
        self.first_wall = {move.moved(seat): wall for seat, wall in walls.items()}
        for key, count in old.items():
            if isinstance(key, tuple) and move.stays(key[1]):
                self.held[key[0], move.moved(key[1])] = count
        assert self._cards() == cards

    def _cards(self):
        places = ("deck", "history")
        return sum(n for k, n in self.held.items() if k in places or k[0] in ("hand", "profiles"))

    def check(self, position):
        seats = range(len(position.fans))
        assert [self.held["fans", seat] for seat in seats] == list(position.fans)
        assert [self.held["friends", seat] for seat in seats] == list(position.friends)
        assert [self.held["hand", seat] for seat in seats] == list(map(len, position.hands))
        assert [self.held["profiles", seat] for seat in seats] == list(map(len, position.profiles))
        assert self.held["walls"] == sum(position.on_wall(seat) for seat in seats)
        assert self.held["deck"] == len(position.deck)
        assert self.held["history"] == len(position.history)
        assert self.held["resolving"] == 0
        assert min(*position.fans, *position.friends) >= 0


class PhonesLedger:
    def __init__(self, start):
        self.cards = list(start.cards)
        self.in_play = self.held = 0
        self.upgrades = start.upgrades  # waiting, or riding on a held card

    def record(self, events):
        for event in events:
            who, count = event.facts.get("who"), event.facts.get("count")
            match event.clause.kind:
                case "drew":
                    self.in_play += 1
                case "card_lost":
                    self.in_play -= 1
                case "held":
                    self.in_play, self.held = self.in_play - 1, self.held + 1
                case "held_settled":
                    self.in_play, self.held = self.in_play + 1, self.held - 1
                case "upgrade_waits":
                    self.in_play, self.upgrades = self.in_play - 1, self.upgrades + 1
                case "card_won":
                    self.in_play -= 1
                    self.cards[who] += 1
                case "upgrades_won":
                    self.upgrades -= count
                    self.cards[who] += count

    def reseat(self, move, position):
        self.cards = list(
            move.inserted(self.cards, 0) if move.word() == "join" else move.removed(self.cards)
        )

    def check(self, position):
        assert self.cards == list(position.cards)
        if position.phase == "over":  # what is not scored is void, even if the table plays on
            self.in_play, self.held, self.upgrades = 0, 0, position.upgrades
        else:
            assert self.in_play == (position.challenge is not None)
            assert self.held == len(position.held)
            assert self.upgrades == position.upgrades + sum(h.upgrades for h in position.held)


def post(ledger, step):
    if step.legal and isinstance(step.move, Reseating):
        ledger.reseat(step.move, step.after)
    elif step.legal:
        ledger.record(step.events)
    ledger.check(step.after)


LEDGERS = {"like": LikeLedger, "phones": PhonesLedger}
