"""The moments that mattered in a game of Like: rights not used, and raising or yielding."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from tutor.analysis.moves import every_move
from tutor.engine.fields import Move, Reseating
from tutor.engine.overruling import inner_moves
from tutor.engine.table import Step
from tutor.engine.words import capital, counted, isolated
from tutor.learn.puzzles.draft import Draft, PuzzleQuestion, first_allowed, holding
from tutor.learn.puzzles.scene import Scene, has_flips
from tutor.learn.review import Reviewer
from tutor.learn.review.moment import Moment, scene_at
from tutor.play.match import Match
from ..analysis.advice import assumptions, comes_out
from ..analysis.odds import NoExactAnswerError, percent
from ..analysis.solver import EFFORT, YIELD, Prospect, Solver
from ..rules import moves as m
from ..rules.friends import fans_per_friend, goal_reached, winners
from ..rules.payout import leading_side
from ..rules.position import LikeTable, Position

_RIGHT = "a right not used"
_COST_OF_THE_GAME = 100
_ROUNDS_SEARCHED = 50  # the latest, so that a tap stays quick
_CLEAR_MARGIN = Fraction(1, 2)  # of a Fan, on average
# The solver's work for one review, about a third of a second. A count keeps it repeatable.
_WORK, _WORK_A_MOVE = 120_000, 12


class LoggedMove(NamedTuple):
    after: int  # how many moves came before it
    table: LikeTable
    step: Step[Position]


class Bid(NamedTuple):
    """What the main player who was behind chose to do."""

    logged: LoggedMove
    seat: int
    fans: int  # Launched, or YIELD


def moments(game: Match, learner: int | None) -> Iterator[Moment]:
    log = [LoggedMove(after, v.table, v.step) for after, v in enumerate(game.log)]
    log = [one for one in log if one.step.before.round > game.now.round - _ROUNDS_SEARCHED]
    bids: list[Bid] = []
    seats = game.seat_through_the_log(learner) if learner is not None else None
    for _, group in groupby(log, lambda one: (one.step.before.round, one.step.before.phase)):
        phase = list(group)
        last = phase[-1]
        if any(isinstance(one.step.move, Reseating) for one in phase):
            continue  # the seats' numbers have changed their meaning
        own = seats[last.after] if seats else None
        if seats and own is None:
            continue  # the learner had yet to join
        if last.step.before.discussion:
            live = [one for one in phase if one.step.before.discussion]
            bids += (bid for bid in _bids(live) if own in (None, bid.seat))
            yield from _countdown_not_started(game, live, own)
        elif isinstance(last.step.move, m.NextPhase):  # everyone has had their chance
            for seat in last.table.seats if own is None else [own]:
                if last.step.before.phase == "new_friends":
                    yield from _friends_not_bought(game, last, seat)
                elif last.step.before.phase == "help":
                    yield from _fan_not_taken(game, last, seat)
    yield from _poor_bids(game, bids)


def _is_offered(logged: LoggedMove, kind: type[Move], seat: int) -> bool:
    return any(offer.by == seat for offer in logged.table.offers(logged.step.before, only=kind))


def _is_last_round(game: Match, logged: LoggedMove) -> bool:
    p = logged.step.before
    ended = game.over and game.now.round == p.round
    return ended or p.last_round or goal_reached(logged.table, p)


def _won_anyway(game: Match, logged: LoggedMove, seat: int) -> bool:
    name = logged.table.players[seat]
    victors = [game.players[victor] for victor in game.now.victors]
    return _is_last_round(game, logged) and (game.winners == [name] or name in victors)


def _share_of_victory(scene: Scene, p: Position, seat: int, *, is_last_round: bool) -> float:
    """If nobody does any more this round. A rule may give the game to others than the leaders."""
    while p.phase in ("new_friends", "help", "keyboard") and p.troll is not None:
        move = m.PassKeyboard if p.phase == "keyboard" else m.NextPhase
        if not (step := scene.attempt(move(by=p.troll), p)).legal or has_flips(step):
            return 0
        p = step.after
    is_decided = p.phase == "over" or (is_last_round and not scene.rules_that("win"))
    return 1 / len(winners(p)) if is_decided and seat in winners(p) else 0


def _friends_not_bought(game: Match, logged: LoggedMove, seat: int) -> Iterator[Moment]:
    if not _is_offered(logged, m.Buy, seat):
        return
    t, p, scene = logged.table, logged.step.before, scene_at(game, logged.after)
    buys = (move for move in every_move(t, p) if isinstance(move, m.Buy) and move.by == seat)
    most = max((move.count for move in buys), default=1)
    if has_flips(purchase := scene.trial(m.Buy(by=seat, count=most))):
        return
    bought, is_last = purchase.after, _is_last_round(game, logged)
    cost = bought.friends[seat] - p.friends[seat]
    share = _share_of_victory(scene, bought, seat, is_last_round=is_last)
    if is_last or bought.phase == "over":
        if share <= _share_of_victory(scene, p, seat, is_last_round=is_last):
            return
        cost = _COST_OF_THE_GAME
    elif share == 1:
        cost = _COST_OF_THE_GAME
    elif cost <= 0:
        return
    player = t.players[seat]
    name, fans = isolated(player), counted(p.fans[seat], "Fan")
    counts = [count for count in (most + 1, most, most - 1) if count]
    purchases = {counted(n, "Friend"): [m.Buy(by=seat, count=n)] for n in counts}
    ask, rules = f"What is the most that {name} can buy now?", ("like.friends.cost",)
    question = first_allowed(scene, rules, ask, purchases, "None" if most == 1 else "")
    text = f"{name} could still buy, but left New Friends with {fans} unspent."
    if cost == _COST_OF_THE_GAME:
        text += f" Buying would have put {name} {'' if share == 1 else 'equal '}first at the end."
    yield Moment(
        kind=_RIGHT,
        after=logged.after,
        player=player,
        cost=cost,
        title="A Friend not bought",
        text=text,
        draft=Draft(scene, f"New Friends is about to end, and {name} has {fans}.", question),
    )


def _fan_not_taken(game: Match, logged: LoggedMove, seat: int) -> Iterator[Moment]:
    t, p = logged.table, logged.step.before
    if seat in p.done or not _is_offered(logged, m.TakeFan, seat) or _is_last_round(game, logged):
        return
    scene, take, name = scene_at(game, logged.after), m.TakeFan(by=seat), isolated(t.players[seat])
    taken = (step := scene.trial(take)).after
    if has_flips(step) or taken.fans[seat] <= p.fans[seat] or taken.friends[seat] < p.friends[seat]:
        return  # an own rule puts a price on it
    attempts: dict[str, list[Move]] = {"Take a Fan from the Web": [take]}
    if not scene.trial(buy := m.Buy(by=seat)).legal:
        attempts["Buy a Friend"] = [buy]
    ask = f"What may {name} do now?"
    question = first_allowed(scene, "like.web.help", ask, attempts, "Only wait for the next round")
    fans = holding(p.fans[seat], "Fan")
    yield Moment(
        kind=_RIGHT,
        after=logged.after,
        player=t.players[seat],
        cost=(taken.fans[seat] - p.fans[seat]) / fans_per_friend(t, p, seat),
        title="The free Fan not taken",
        text=f"{name} had {fans}, and did not take the free one in Help from the Web.",
        draft=Draft(scene, f"The round is nearly over, and {name} has {fans}.", question),
    )


def _countdown_not_started(
    game: Match, discussion: list[LoggedMove], learner: int | None
) -> Iterator[Moment]:
    """A main player led and left the rivals all the time that they wanted, and then lost."""
    end = discussion[-1].step.after
    if end.discussion or any(one.step.before.live.countdown is not None for one in discussion):
        return
    for logged in reversed(discussion):
        t, p, move = logged.table, logged.step.before, logged.step.move
        if any(isinstance(one, m.CardMove) for one in (move, *inner_moves(move))):
            return  # a card would have broken the Countdown
        side = leading_side(t, p.live)
        seat, rival = p.live.groups[side].seat, p.live.groups[1 - side].seat
        # Bots answer at once, so a learner surely had the chance only if they spoke.
        had_time = learner is None or (seat == learner == move.by and isinstance(move, m.WhatsUp))
        if not (had_time and seat in end.lost and _is_offered(logged, m.Countdown, seat)):
            continue
        scene, start = scene_at(game, logged.after), m.Countdown(by=seat)
        steps = scene.trials_of(start, m.CountdownZero())
        wins = steps[-1].after.discussion_winner == seat and not any(map(has_flips, steps))
        if not wins or _won_anyway(game, logged, seat):
            return
        name, other = isolated(t.players[seat]), isolated(t.players[rival])
        wrong: dict[str, list[Move]] = {
            "Ask “What's up?”": [m.WhatsUp(by=seat)],
            "Announce the next phase": [m.NextPhase(by=seat)],
        }
        question = PuzzleQuestion(
            "like.countdown.once",
            f"How can {name} put a time limit on {other}?",
            lambda _: "Start the Countdown",
            ["Start the Countdown", *wrong],
            [start],
            proofs=wrong,
        )
        seconds = counted(t.options.countdown_seconds, "second")
        yield Moment(
            kind=_RIGHT,
            after=logged.after,
            player=t.players[seat],
            cost=min(1, p.live.size(1 - side) / 4) / fans_per_friend(t, p, seat),
            title="A Countdown not started",
            text=f"{name} was ahead, but {other} came back and won the Discussion. "
            f"A Countdown would have left {other} only {seconds} to do it.",
            draft=Draft(scene, f"{name} is ahead in the Discussion.", question),
        )
        return


def _bids(discussion: list[LoggedMove]) -> Iterator[Bid]:
    """Yields the bids of players who did not go on to use what the solver leaves out."""
    has_a_plan: set[int] = set()
    raises_later: set[int] = set()
    for logged in reversed(discussion):
        p, move = logged.step.before, logged.step.move
        behind = p.live.groups[1 - leading_side(logged.table, p.live)].seat
        seat = p.tagged if p.answer_due and p.tagged is not None else behind
        says_so = isinstance(move, m.Nothin) and move.by == seat
        yields = says_so or isinstance(move, m.CountdownZero)
        if seat not in has_a_plan:
            if isinstance(move, m.Launch) and move.by == seat:
                yield Bid(logged, seat, move.size)
            elif yields and seat not in raises_later:
                yield Bid(logged, seat, YIELD)
        for one in (move, *inner_moves(move)):
            if isinstance(one, m.CardMove | m.Ally):
                has_a_plan.add(one.by)
            elif isinstance(one, m.Launch):
                raises_later.add(one.by)


def _poor_bids(game: Match, bids: list[Bid]) -> Iterator[Moment]:
    """In a long game, the solver's time goes to the bids with the most at stake."""

    def stake(bid: Bid) -> int:
        return bid.fans + sum(group.size for group in bid.logged.step.before.live.groups)

    work = _WORK
    for bid in sorted(bids, key=stake, reverse=True):
        t, p = bid.logged.table, bid.logged.step.before
        troll, tagged = (p.fans[group.seat] + 1 for group in p.live.groups[:2])
        search = (troll * tagged) ** 2
        if search > work or not p.fans[bid.seat] or _won_anyway(game, bid.logged, bid.seat):
            continue
        effort = min(EFFORT, (work - search) // _WORK_A_MOVE)
        solver = Solver(t, p, effort)
        if solver.capped:
            continue
        with suppress(NoExactAnswerError):
            yield from _poor_bid(game, bid, solver)
        work -= search + (effort - solver.effort) * _WORK_A_MOVE


def _poor_bid(game: Match, bid: Bid, solver: Solver) -> Iterator[Moment]:
    choices, best = solver.choices(solver.now), solver.best(solver.now)
    loss = choices[best].worth - choices.get(bid.fans, choices[best]).worth
    if loss < _CLEAR_MARGIN:
        return
    t, scene = bid.logged.table, scene_at(game, bid.logged.after)
    name = isolated(t.players[bid.seat])
    did = f"Launched {counted(bid.fans, 'Fan')}" if bid.fans else "yielded"
    played = f"{name} {did}: {_prospect(choices[bid.fans])}."
    better = _prospect(choices[best])
    title = "A smaller Launch was better" if best < bid.fans else "A larger Launch was better"
    if YIELD in (best, bid.fans):
        title = "Yielding was better" if best == YIELD else "A raise was better"
    yield Moment(
        kind="raise or yield",
        after=bid.logged.after,
        player=t.players[bid.seat],
        cost=float(loss) / fans_per_friend(t, solver.start, bid.seat),
        title=title,
        text=f"{played} The solver's choice: {better}.",
        answer_note=f"{played} The solver would {_choice(best)}: {better}.",
        assumes=f"What the solver assumes: {assumptions(solver)}",
        draft=_bid_puzzle(scene, bid, choices, best),
    )


def _bid_puzzle(scene: Scene, bid: Bid, choices: dict[int, Prospect], best: int) -> Draft:
    """Its wrong answers are all clearly worse than the best."""
    worse = [n for n in choices if choices[best].worth - choices[n].worth >= _CLEAR_MARGIN]
    shown = dict.fromkeys((best, bid.fans, worse[0], worse[-1]))
    options = [capital(_choice(fans)) for fans in shown][:3]
    name, p = isolated(scene.names[bid.seat]), scene.position
    rule = "like.challenge.accept" if p.answer_due else "like.discussion.whats-up"
    ask = "Cards and new Allies aside, what leaves the most Fans on average?"
    standing = "must answer the Challenge" if p.answer_due else "is losing the Discussion"
    story = f"{name} {standing}, with {counted(p.fans[bid.seat], 'Fan')} to Launch."
    return Draft(scene, story, PuzzleQuestion(rule, ask, lambda _: options[0], options, proof=()))


def _choice(fans: int) -> str:
    return "yield" if fans == YIELD else f"Launch {counted(fans, 'Fan')}"


def _prospect(prospect: Prospect) -> str:
    if not prospect.chance:
        return f"no chance to win, and {comes_out(prospect.worth)}"
    return f"{percent(prospect.chance)} to win, and {comes_out(prospect.worth)} on average"


REVIEWER = Reviewer("friends", moments)
