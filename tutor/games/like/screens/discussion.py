"""The Discussion calculator. It asks for a fact only once that fact can change the answer."""

from collections.abc import Iterator, Sequence
from functools import partial

from tutor.draw.render import render
from tutor.engine.words import listed
from tutor.ui.kit import Kit, Widget
from tutor.ui.quick.ruling import QuickScreen
from tutor.ui.screen import Page
from ..questions.buying import onlookers, purchases, who_may_buy
from ..questions.payout import payout, reward_limits
from ..questions.walls import MOST, Stake, Walls
from ..rules.position import WALLS
from .forms import flips

_USUAL_PROMISES = (2, 3, 4)


class DiscussionScreen(QuickScreen):
    game = "like"
    title = "Who wins the Discussion?"
    drafted = {
        "walls": Walls,
        "others": list[Stake],
        "players": int,
        "unusual": set[int],
        "buying": bool,
        "naming": bool,
        "told": dict[str, str],
    }

    def clear(self) -> None:
        super().clear()
        self.walls = Walls()
        self.others = [*onlookers(self.house.sizes[-1])]
        self.players = 0  # for the fewest
        self.unusual: set[int] = set()  # the sides whose rarer facts are shown
        self.buying = False

    def draw(self, kit: Kit) -> Page:
        walls, house = self.walls, self.house
        self.others += onlookers(house.sizes[-1])[len(self.others) :]
        players = max(house.nearest_size(self.players), len(walls.stakes))
        others = self.others[: players - len(walls.stakes)]
        ask = partial(payout, walls, told=self.told, others=others if self.buying else None)
        paid = ask(house)
        limits = reward_limits(walls, paid, house)
        buyers = None if paid.side is None else who_may_buy(walls, paid, house)
        names = [walls.names().get(stake, "everyone else") for stake in buyers or ()]
        body = [
            *(self._wall(kit, side, limits[side]) for side in range(len(WALLS))),
            self.ruling(kit, "ruling", paid, ask, "like/payout.html", buyers=listed(names)),
            *(self._buying(kit, others, buyers) if self.buying or paid.side is not None else ()),
            self.names(kit, [stake.role for stake in walls.stakes], walls.typed),
            kit.button("clear", "Start again", kit.wiping(self.clear, "Cleared."), "rt-quiet"),
        ]
        return self.page(kit, body, paid.summary)

    def _wall(self, kit: Kit, side: int, limit: int | None) -> Widget:
        walls, unusual = self.walls, side in self.unusual
        parts: list[Widget] = []
        for stake in walls.on_side(side):
            parts += self._stake(kit, stake, unusual=unusual)
        full, add = len(walls.stakes) >= self.house.sizes[-1], partial(walls.add_ally, side)
        toggle = partial(self.unusual.symmetric_difference_update, {side})
        foot = render(
            "like/wall-foot.html", wall=WALLS[side], full=full, unusual=unusual, limit=limit
        )
        parts.append(kit.html(f"foot-{side}", foot, taps={"ally": add, "unusual": toggle}))
        return kit.box(f"wall-{side}", parts, "rt-card rt-wall")

    def _stake(self, kit: Kit, stake: Stake, *, unusual: bool) -> Iterator[Widget]:
        walls = self.walls
        key, name = f"stake-{walls.stakes.index(stake)}", walls.names()[stake]
        is_ally = stake in walls.allies
        wall = "" if is_ally else WALLS[walls.stakes.index(stake)]
        taps = {"remove": kit.wiping(partial(walls.allies.remove, stake))} if is_ally else None
        yield kit.html(key, render("like/stake.html", name=name, wall=wall), taps=taps)

        counts = {"likes": "Likes", "losers": "Losers"}
        rare = {"removed": "Taken off by a card"}
        if is_ally:
            counts["reward"], rare["cards"] = "Promised", "Cards promised"
            rare |= {"bonus": "Promised if they raise", "if_met": "Promised on a condition"}
        # A fact that has been given stays in view, since it changes the answer.
        counts |= {fact: text for fact, text in rare.items() if unusual or getattr(stake, fact)}
        if stake.bonus:
            counts["later"] = "They then Launched"
        steppers = [self._count(kit, key, stake, name, *count) for count in counts.items()]
        if is_ally and not stake.reward:
            promises = [(str(n), f"promised {n}", {"reward": n}) for n in _USUAL_PROMISES]
            steppers.insert(3, _at_once(kit, f"{key}-promises", stake, name, promises))
        yield kit.box(f"{key}-counts", steppers, "rt-counts")
        if not stake.launched:
            yield _at_once(kit, f"{key}-flips", stake, name, list(flips()))

        silent = stake is walls.tagged and not stake.launched
        facts = {
            "met": ("The condition came true", bool(stake.if_met)),
            "all_in": ("Recruited with no Fan off the Wall", is_ally and unusual),
            "stripped": ("A card took all their Fans first", silent and unusual),
        }
        shown = [(text, f) for f, (text, asked) in facts.items() if asked or getattr(stake, f)]
        if shown:
            true = [fact for fact in facts if getattr(stake, fact)]
            yield kit.chips(f"{key}-facts", name, shown, true, partial(_toggle, stake))

    def _count(self, kit: Kit, key: str, stake: Stake, name: str, fact: str, label: str) -> Widget:
        value, change = getattr(stake, fact), partial(setattr, stake, fact)
        return kit.stepper(f"{key}-{fact}", label, value, range(MOST + 1), change, whose=name)

    def _buying(
        self, kit: Kit, others: Sequence[Stake], buyers: Sequence[Stake] | None
    ) -> Iterator[Widget]:
        if not self.buying:
            show = partial(setattr, self, "buying", True)
            yield kit.button("buying", "How many Friends, and does the game end?", show)
            return
        walls, house = self.walls, self.house
        sizes = range(
            max(house.sizes[0], len(walls.stakes)), max(house.sizes[-1], len(walls.stakes)) + 1
        )
        players, resize = len(walls.stakes) + len(others), partial(setattr, self, "players")
        parts = [kit.stepper("players", "Players at the table", players, sizes, resize)]
        # By the book, the Fans of those who stayed out matter only if they may buy.
        all_matter = house.rules or any(stake.side is None for stake in buyers or ())
        for number, (stake, name) in enumerate(walls.names(others).items()):
            key, counts = f"purse-{number}", {"friends": "Friends"}
            if all_matter or stake.side is not None:
                counts["hand"] = "Fans off the Wall"
            steppers = [self._count(kit, key, stake, name, *count) for count in counts.items()]
            parts.append(kit.html(key, render("like/stake.html", name=name, wall=None)))
            parts.append(kit.box(f"{key}-counts", steppers, "rt-counts"))
        cards = [kit.box("purses", parts, "rt-card rt-wall")]
        ask = partial(purchases, walls, others, told=self.told)
        if buyers is not None or house.rules:
            cards.append(self.ruling(kit, "purchases", ask(house), ask, "like/purchases.html"))
        # In a column of its own, so that its result does not cover the Discussion's.
        yield kit.box("buying-column", cards, "rt-narrow")


def _at_once(
    kit: Kit, key: str, stake: Stake, name: str, ways: Sequence[tuple[str, str, dict[str, int]]]
) -> Widget:
    """Buttons that save counting up from nothing."""
    taps = {str(n): partial(vars(stake).update, facts) for n, (*_, facts) in enumerate(ways)}
    return kit.html(key, render("like/at-once.html", ways=ways, name=name), taps=taps)


def _toggle(stake: Stake, fact: str) -> None:
    setattr(stake, fact, not getattr(stake, fact))
