"""Answering from a game under way, and finding which of its players a question is about."""

import re
from collections.abc import Iterator, Sequence

from tutor.asking.direct.answering import InHand, Worked
from tutor.asking.direct.facts import WHO, WHOM
from tutor.asking.direct.kinds import Reading
from tutor.asking.direct.questions import questions_of
from tutor.asking.language import SMALL_WORDS
from tutor.asking.reading.vocabulary import english
from tutor.asking.words import words

_SELF = ("i", "me", "my")
_SUBJECTS = (*_SELF, "we", "he", "she", "it", "they", "you", "the", "a", "there", "be", "not")
_BEFORE_A_VERB = ("i", "we", "he", "she", "they", "you", "who", "what")
_AIMING = ("on", "at", "against", "than")


def from_the_game(question: str, worked: Worked, in_hand: InHand) -> Worked:
    """The same question about the game, unless it states facts of its own or is a general one."""
    game, reading = in_hand.game, worked.reading
    if reading.kind not in questions_of(game.ruleset.key).live:
        return worked
    named = players_named(question, in_hand)
    # The reader gives "some" to much that a general question takes for granted.
    stated = {name: text for name, text in reading.facts.items() if text != "some" or not named}
    live = Worked(Reading(reading.heading, named | stated), game.setup.house, in_hand)
    is_general = worked.answer and not live.answer and not named
    return worked if live.ignores_a_fact or is_general else live


def players_named(question: str, in_hand: InHand) -> dict[str, str]:
    """Who is asked about, and at whom their move is aimed: "can Ana tag Ben", "can Ben be …"."""
    said, game = words(question), in_hand.game
    moves = (action.move for action in game.ruleset.actions)
    verbs = {*_AIMING, *(word for move in moves for word in (move.word(), *move.spoken))}
    asker = "" if in_hand.seat is None else game.players[in_hand.seat]
    named: dict[str, str] = {}
    for start, end, player in _mentions(said, game.players, asker):
        is_passive = re.match("(be|get) [a-z]+ed ", " ".join([*said[end:], ""]))
        is_aimed_at = is_passive or (start and said[start - 1] in verbs)
        named[WHOM if is_aimed_at else WHO] = player
        if is_passive and (leader := game.position.get(game.ruleset.leader)):
            named[WHO] = leader
    return {role: player for role, player in named.items() if player}


def _mentions(
    said: list[str], players: Sequence[str], asker: str
) -> Iterator[tuple[int, int, str]]:
    """Yield where each person is named, and who it is. Anyone not at the table is nobody."""
    names = sorted(((words(one), one) for one in players if words(one)), key=lambda n: -len(n[0]))
    firsts = {name[0] for name, _ in names}
    start = 0
    while start < len(said):
        end, found = start + 1, None
        for name, player in names:
            if said[start : start + len(name)] in (name, [*name[:-1], f"{name[-1]}s"]):
                end, found = start + len(name), player
                break
        after = said[end] if end < len(said) else ""
        if found and end == start + 1 and said[start] in SMALL_WORDS:  # as in "will ben win"
            is_a_verb = start > 0 and said[start - 1] in _BEFORE_A_VERB
            if is_a_verb or after in firsts or after in _SUBJECTS:
                found = None
        if found and after in english().names and after not in firsts:  # Mary Ann is not Mary
            found = ""
        if found is None and said[start] in _SELF:
            found = asker
        elif found is None and said[start] in english().names:
            found = ""
        if found is not None:
            yield start, end, found
        start = end
