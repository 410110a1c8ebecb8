"""Names are optional, and whatever is typed must do as a player's name."""

import unicodedata
from collections.abc import Mapping, Sequence

from tutor.engine.words import fold

LONGEST = 20


def named(roles: Sequence[str], typed: Mapping[str, str]) -> list[str]:
    """A distinct name for each role: the one typed for it, or else the role itself."""
    names = [_clean(typed.get(role, "")) or role for role in roles]
    taken = {fold(role) for role, name in zip(roles, names, strict=True) if name == role}
    for seat, (role, name) in enumerate(zip(roles, names, strict=True)):
        number = 1
        while name != role and fold(names[seat]) in taken:
            number += 1
            names[seat] = f"{name} {number}"
        taken.add(fold(names[seat]))
    return names


def _clean(text: str) -> str:
    letters = (" " if unicodedata.category(c) in ("Cc", "Cs", "Cn") else c for c in text[:200])
    return " ".join("".join(letters).split())[:LONGEST].strip()
