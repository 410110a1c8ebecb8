"""A Discussion's odds and outcomes: from the game in hand, or from numbers that are tapped in."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from tutor.analysis.scenarios import NAMES
from tutor.draw.render import render
from tutor.draw.tree import tree_svg, unfold
from tutor.engine.own.rule import OVER_PLAYERS
from tutor.files.house_rules import HouseRules
from tutor.situation.heeding import WHOLE_TABLE
from tutor.situation.outcome import Outcome
from tutor.situation.situation import Situation
from tutor.ui.kit import Kit, Widget
from tutor.ui.screen import Page, Screen, Visit
from ..analysis.odds import NoExactAnswerError, percent, rules_on, win_chances
from ..analysis.outcomes import outcome_graph, solver_for
from ..analysis.solver import MOST_FANS, TRIGGERS, Solver, Standing
from ..questions.positions import TAGGED, discuss, walls

_ROWS, _NODES, _CHANCES_UP_TO = 12, 300, 5
_COUNTS = {"likes": "Likes showing", "losers": "Losers showing", "spare": "Fans left"}
_ROLES = ("Troll", "Tagged")


def odds_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    source = "/".join(route)
    return OddsScreen(visit, source) if source in ("", "referee", "practice") else None


class EnteredDiscussion:
    """A Discussion of which only each side's `likes`, `losers` and `spare` Fans are known.

    It has a `solver` only if the search comes out the same whatever the other facts are.
    """

    def __init__(
        self, house: HouseRules, counts: Sequence[Mapping[str, int]], told: Mapping[str, str]
    ) -> None:
        self.counts, self.told = counts, told
        self.solver: Solver | None = None
        self._rules = rules_on(house.rules, *TRIGGERS)
        self._certain: object = None
        outcome = Outcome(self._solve, house, told)
        self.controls, self.problem = outcome.controls, outcome.problem
        if outcome.needs:
            self.problem = f"Under your table's own rules, that depends. {outcome.needs.ask}"
        if outcome.answer is None:
            self.solver = None

    def _solve(self, s: Situation) -> object:
        s.heed(self._rules)
        over_players = any(term.is_a(*OVER_PLAYERS) for r in self._rules for term in r.terms())
        each = any(rule.each for rule in self._rules)
        any_size = each or over_players or s.rules_read("players", WHOLE_TABLE)
        groups = walls(*((side["likes"], side["losers"]) for side in self.counts))
        fans = {seat: side["spare"] for seat, side in enumerate(self.counts)}
        during = "unanswered" if fans[TAGGED] and not groups[TAGGED].size else "open"
        s.seat(*NAMES[:2], "Onlooker", ..., size=None if any_size else s.house.sizes[0], optional=1)
        discuss(s, groups, during=during, described=None, fans=fans)
        if self._certain is not None and not s.case.forks:
            return self._certain
        self.solver = solver = Solver(s.table, s.position, 2 * s.effort)
        try:
            solver.best(solver.now)
            found: object = solver.findings
        except NoExactAnswerError as error:
            found = error.cause
        s.effort = solver.effort // 2
        if not s.case.forks:  # no unknown fact was read, so one search is enough
            self._certain = found
        return found


class OddsScreen(Screen):
    drafted = {"counts": list[dict[str, int]], "told": dict[str, str]}

    def __init__(self, visit: Visit, source: str) -> None:
        session = getattr(visit, source) if source else None
        self.visit, self.back = visit, f"{source}/game" if session else "explore/like"
        self.counts = [{"likes": 1, "losers": 0, "spare": 2}, {"likes": 0, "losers": 1, "spare": 3}]
        self.told: dict[str, str] = {}  # the facts that only own rules read
        self.live = solver_for(session.game) if session else None
        self.idle = bool(session) and self.live is None
        self._entered: EnteredDiscussion | None = None
        # Each step down the tree: the nearest standing, and the node under it to draw from.
        self.trail: list[tuple[Standing, str]] = []

    def draw(self, kit: Kit) -> Page:
        body, solver, said = [], self.live, ""
        if self.idle:
            body.append(kit.html("idle", render("like/odds-idle.html")))
        if solver is None:
            entered = self._work_out()
            body.append(kit.box("sides", self._sides(kit), "rt-pairs rt-sides"))
            body += self._facts(kit, entered)
            solver, said = entered.solver, entered.problem
        if solver is None:
            body.append(kit.html("tree", render("like/odds-tree.html", advice=said)))
        else:
            standing, root = self.trail[-1] if self.trail else (solver.now, "")
            tree, said = self._tree(kit, solver, standing, root)
            body += [tree, kit.html("chances", _chances(solver, standing))]
        return Page.titled(kit, "Raise or yield?", self.back, body, announce=said)

    def _work_out(self) -> EnteredDiscussion:
        known = self._entered
        if known is None or (known.counts, known.told) != (self.counts, self.told):
            known = EnteredDiscussion(self.visit.house("like"), self.counts, self.told)
            self._entered, self.trail = known, []
        return known

    def _tree(self, kit: Kit, solver: Solver, standing: Standing, root: str) -> tuple[Widget, str]:
        """The drawing, and the advice above it."""
        graph = outcome_graph(solver, standing, _NODES)
        root = root or graph.graph["root"]
        top = unfold(graph, root, _ROWS)
        taps = {"up": self._up}
        for place, row in enumerate(top.walk()):
            if row.folded:
                # A flip has no standing of its own; the choice that it follows has.
                choice = row.node if row.kind == "choice" else next(graph.predecessors(row.node))
                step = graph.nodes[choice]["standing"], row.node
                taps[str(place)] = partial(self.trail.append, step)
        svg = tree_svg(graph, root, _ROWS, taps=True)
        html = render("like/odds-tree.html", svg=svg, top=top, deeper=self.trail, **graph.graph)
        return kit.html("tree", html, taps=taps), graph.graph["advice"]

    def _sides(self, kit: Kit) -> Iterator[Widget]:
        for side, (name, counts) in enumerate(zip(NAMES, self.counts, strict=False)):
            heading = render("like/odds-side.html", name=name, role=_ROLES[side])
            parts = [kit.html(f"side-{side}", heading)]
            for fact, label in _COUNTS.items():
                # The Troll has Challenged with at least one Fan.
                last = not side and fact != "spare" and counts["likes"] + counts["losers"] == 1
                allowed = range(counts[fact] if last else 0, MOST_FANS + 1)
                change = partial(self._count, side, fact)
                key = f"{fact}-{side}"
                parts.append(kit.stepper(key, label, counts[fact], allowed, change, whose=name))
            yield kit.box(f"side-{side}", parts, "rt-card")

    def _facts(self, kit: Kit, entered: EnteredDiscussion) -> Iterator[Widget]:
        for number, control in enumerate(entered.controls):
            tell = partial(self._tell, control.fact)
            yield kit.select(f"fact-{number}", control.label, control.menu, control.value, tell)

    def _count(self, side: int, fact: str, value: int) -> None:
        self.counts = list(self.counts)
        self.counts[side] = self.counts[side] | {fact: value}

    def _tell(self, key: str, value: str) -> None:
        self.told = self.told | {key: value}

    def _up(self) -> None:
        del self.trail[-1:]


def _chances(solver: Solver, standing: Standing) -> str:
    table = solver.table
    try:
        rows = win_chances(table, standing.lead, _CHANCES_UP_TO)
    except NoExactAnswerError:
        return ""
    tie = table.ruleset.rulebook.options["ties_go_to"].sentence(table.options.ties_go_to)
    if "ties_go_to" in table.changed:
        tie = f"House rule: {tie}"
    names = [table.players[seat] for seat in solver.seats]
    return render("like/odds-chances.html", rows=rows, names=names, percent=percent, tie=tie)
