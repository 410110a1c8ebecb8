"""Questions about scores, Upgrades and winning the game."""

from dataclasses import replace as with_fields

from msgspec.structs import replace

from tutor.asking.direct.facts import Facts
from tutor.asking.direct.questions import numbered, scores
from tutor.engine.words import listed
from tutor.situation.situation import NoAnswerError, Situation
from ...rules import moves as m
from ...rules.options import ADVISED_GOALS
from ...rules.position import Held, Position
from ...rules.rounds import MOST_CARDS
from ...rules.rounds import goal as goal_of
from ..positions import any_influencer, draw_next, reach, who_took, win_round

_PLAYER = 0
_MOST_AT_ONCE = 4  # cards that own rules may make one win worth


def _with_score(s: Situation, cards: int | None, upgrades: int = 0, held: int = 0) -> None:
    s.seat("Player", ...)
    waiting = (Held(0, _PLAYER, frozenset(), 0),) if held else ()
    known = {} if cards is None else {_PLAYER: cards}
    reach(s, cards=known, influencer=any_influencer(s), upgrades=upgrades, held=waiting)


def _play_to(s: Situation, f: Facts) -> None:
    """The question may say how long this game is."""
    if goal := f.target or ADVISED_GOALS.get(f.length):
        s.house = with_fields(s.house, options={**s.house.options, "cards_to_win": int(goal)})


def _wins_on_reaching(s: Situation, p: Position, seat: int, cards: int) -> bool:
    """Whether the win that brought a player to so many cards won them the game."""
    for before in range(cards - 1, max(0, cards - _MOST_AT_ONCE) - 1, -1):
        earlier = (*p.cards[:seat], before, *p.cards[seat + 1 :])
        s.position, s.steps = replace(p, cards=earlier, upgrades=0, held=()), []
        win_round(s, seat)
        if s.position.cards[seat] <= cards:
            break
    return seat in s.position.winners and s.position.cards[seat] <= cards


def cards_to_win(s: Situation, seat: int) -> int:
    p = s.position
    draw_next(s, "upgrade")
    s.then(m.Complete())
    s.assume(s.position.phase != "over", "The game ends with this round, whatever the score.")
    for cards in s.trials("cards_to_win", goal_of(s.table, p, seat)):
        if _wins_on_reaching(s, p, seat, cards):
            return cards
    raise NoAnswerError("At this table no number of cards wins the game.")


def goal(s: Situation, f: Facts) -> int:
    _play_to(s, f)
    _with_score(s, 0)
    return max(0, int(cards_to_win(s, _PLAYER) - f.cards))


def score(s: Situation, f: Facts) -> int:
    _with_score(s, f.cards, f.upgrades, f.held)
    if f.won == "yes":
        win_round(s, _PLAYER)
    return int(s.position.cards[_PLAYER])


def has_won(s: Situation, f: Facts) -> bool:
    _play_to(s, f)
    cards = score(s, f)
    if f.won == "yes":
        return _PLAYER in s.position.winners
    return cards > 0 and _wins_on_reaching(s, s.position, _PLAYER, cards)


def _when_the_deck_ends(s: Situation, cards: tuple[int, ...]) -> list[str]:
    """Returns the winners. The last card is an Upgrade, which changes nobody's score."""
    reach(s, cards=dict(enumerate(cards)), deck=())
    draw_next(s, "upgrade")
    s.then(m.Complete())
    s.assume(s.position.cards == cards)
    s.assume(any(event.clause is MOST_CARDS for event in s.steps[-1].events))
    return [s.table.players[seat] for seat in s.position.winners]


def game_winner(s: Situation, f: Facts) -> str:
    return listed(_when_the_deck_ends(s, scores(s, f)))


def winners(s: Situation, f: Facts) -> int:
    return len(_when_the_deck_ends(s, numbered(s, f)))


def takes(s: Situation, f: Facts) -> int:
    _with_score(s, None, f.upgrades)
    before = s.position.cards[_PLAYER]
    win_round(s, _PLAYER)
    return max(0, int(s.position.cards[_PLAYER] - before))


def upgrade_taken(s: Situation, f: Facts) -> bool:
    takes(s, f)
    return not s.position.upgrades


def _scored_by(s: Situation, move: m.Hold | m.Complete) -> int:
    """The most that anyone's score rises by."""
    reach(s, "download" if isinstance(move, m.Hold) else "upgrade")
    s.assume((step := s.attempt(move)).legal)
    return int(max(now - was for was, now in zip(s.position.cards, step.after.cards, strict=True)))


def held_counts(s: Situation, f: Facts) -> bool:
    return _scored_by(s, m.Hold(by=0)) > 0


def _win_held(s: Situation, f: Facts, upgrades: int, cards: int | None = None) -> int:
    """A Download is held, and the player wins it. Returns the cards that they gain."""
    s.heed([rule for rule in s.house.rules if "card_won" in rule.on])
    s.seat("Player", "Influencer", ...)
    is_older = bool(upgrades) and f.drawn == "before"
    reach(s, "download", influencer=1, upgrades=0 if is_older else upgrades)
    s.then(m.Hold(by=1))
    s.assume(s.position.held)
    p = s.position
    before = p.cards[_PLAYER] if cards is None else cards
    s.position = replace(
        p, cards=(before, *p.cards[1:]), upgrades=upgrades if is_older else p.upgrades
    )
    s.then(m.Award(target=_PLAYER, round=p.held[-1].round))
    return int(s.position.cards[_PLAYER] - before)


def held_takes(s: Situation, f: Facts) -> int:
    return max(0, _win_held(s, f, f.upgrades))


def held_score(s: Situation, f: Facts) -> int:
    return int(f.cards + _win_held(s, f, f.upgrades, f.cards))


def held_upgrade(s: Situation, f: Facts) -> bool:
    _win_held(s, f, 1)
    return bool(s.happened("upgrades_won"))


def upgrade_now(s: Situation, f: Facts) -> int:
    return _scored_by(s, m.Complete())


def upgrade_won(s: Situation, f: Facts) -> bool:
    return upgrade_now(s, f) > 0


def upgrade_goes(s: Situation, f: Facts) -> str:
    if not f.winner and not f.late:
        raise f.missing("winner")
    winner, late = range(2)
    s.seat(f.winner or "Next winner", f.late or "Download's winner", "Influencer", ...)
    is_older = f.late and f.drawn == "before"
    reach(s, "download", influencer=2, upgrades=0 if is_older else 1)
    if f.late:
        s.then(m.Hold(by=2))
        s.assume(s.position.held)
        settle = m.Award(target=late, round=s.position.held[0].round)
    if is_older:
        s.position = replace(s.position, upgrades=1)
        s.then(settle)
    win_round(s, winner, "download")
    if f.late and not is_older and s.position.phase != "over":
        s.then(settle)
    taker = who_took(s, "upgrades_won")
    if taker not in (f.winner, f.late):
        raise f.missing("late" if f.winner else "winner")
    return taker
