"""Whether an answer rests on something that a puzzle's picture does not show.

The question is put again with each unseen value *sealed*: rules can move such a value about, but
fail if they look at it.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from tutor.engine.fields import UNKNOWN, Move, Sealed
from tutor.engine.words import Together, isolated, label_of
from tutor.learn.puzzles.draft import Draft, PuzzleQuestion, Secret
from tutor.learn.puzzles.scene import Scene
from tutor.spec import installed

_LOOKED = (TypeError, AttributeError)  # what rules raise when they use a sealed value


def rests_on_the_unseen(draft: Draft) -> bool:
    scene = draft.scene
    return not all(
        _answers_alike(question, scene, scene.at(scene.table, position))
        for position in _sealed(draft)
        for question in draft.questions
    )


def with_secrets_told(draft: Draft, *, everyones: bool = False) -> Draft:
    """Returns the draft with its player's own hidden values in the story, if its answer needs any.

    With `everyones`, all the secrets are told if that is not enough.
    """
    if not rests_on_the_unseen(draft):
        return draft
    scene, ruleset = draft.scene, draft.scene.table.ruleset
    every: list[Secret] = []
    for name, value in ruleset.secrets(scene.position).items():
        owners = value if isinstance(value, dict) else [None]
        every += [(name, seat) for seat in owners if name in ruleset.hidden or seat != draft.seat]
    own = [(name, seat) for name, seat in every if seat is not None and seat == draft.seat]
    if everyones and rests_on_the_unseen(_telling(draft, own)):
        return _telling(draft, every)
    return _telling(draft, own)


def _telling(draft: Draft, secrets: Sequence[Secret]) -> Draft:
    table, said = draft.scene.table, [draft.story]
    for name, seat in (secret for secret in secrets if secret not in draft.told):
        value, label = getattr(draft.scene.position, name), label_of(name)
        if seat is not None:
            value, label = value[seat], f"{isolated(table.players[seat])}'s {label.lower()}"
        if isinstance(value, tuple | frozenset):
            value = (Together(value) if isinstance(value, tuple) else value) or None
        said.append(f"{label}: {table.worded(f'{{{name}}}', {name: value})}.")
    story = " ".join(filter(None, said))
    return Draft(draft.scene, story, *draft.questions, seat=draft.seat, told=secrets)


def _sealed(draft: Draft) -> Iterator[Any]:
    """Yields it with seals, and then with None, since a seal cannot notice `is None`."""
    position, ruleset = draft.scene.position, draft.scene.table.ruleset
    if not (ruleset.hidden or ruleset.private):
        return
    seen = asdict(ruleset.conceal(position, draft.seat))
    uncounted = ruleset.hidden.difference(installed()[ruleset.key].cards)  # no picture has these
    by_player = [name for name, v in ruleset.secrets(position).items() if isinstance(v, dict)]
    for stand_in in (Sealed(), None):
        fields = {name: _swapped(seen[name], stand_in) for name in ruleset.hidden | ruleset.private}
        for name in uncounted:
            fields[name] = (stand_in,) * len(seen[name]) if name in by_player else stand_in
        for name, seat in draft.told:
            value = getattr(position, name)
            if seat is not None:
                value = (*fields[name][:seat], value[seat], *fields[name][seat + 1 :])
            fields[name] = value
        yield replace(position, **fields)


def _swapped(value: object, stand_in: object) -> Any:
    if isinstance(value, tuple):
        return tuple(_swapped(item, stand_in) for item in value)
    return stand_in if value is UNKNOWN else value


def _answers_alike(question: PuzzleQuestion, scene: Scene, sealed: Scene) -> bool:
    try:
        return question.answer(sealed) == question.answer(scene)
    except _LOOKED:
        # What a move goes on to do may be unseen, where the question is only whether it is legal.
        scripts = question.attempts.values()
        if not scripts or any(len(script) > 1 for script in scripts):
            return False
        return all(_judged_alike(script[0], scene, sealed) for script in scripts)


def _judged_alike(move: Move, scene: Scene, sealed: Scene) -> bool:
    try:
        return sealed.table.allows(sealed.position, move) == scene.attempt(move).legal
    except _LOOKED:
        return False
