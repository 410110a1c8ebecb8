"""Names are optional, and whatever is typed must do as a player's name."""

from collections.abc import Mapping, Sequence

from tutor.engine.words import distinct, typed_name


def named(roles: Sequence[str], typed: Mapping[str, str]) -> list[str]:
    """A distinct name for each role: the one typed for it, or else the role itself."""
    names = [typed_name(typed.get(role, "")) or role for role in roles]
    taken = [role for role, name in zip(roles, names, strict=True) if name == role]
    for seat, (role, name) in enumerate(zip(roles, names, strict=True)):
        if name != role:
            names[seat] = distinct(name, taken)
            taken.append(names[seat])
    return names
