"""Giving a player the roles that own rules read."""

from collections.abc import Callable, Sequence

from tutor.ui.kit import Kit, Widget


def role_chips(
    kit: Kit,
    key: str,
    label: str,
    offered: Sequence[str],
    held: Sequence[str],
    change: Callable[[list[str]], object],
) -> Widget | None:
    """A tap gives a role, or takes it away. With none on offer, nothing is drawn."""

    def toggle(tapped: str) -> None:
        change([role for role in offered if (role in held) != (role == tapped)])

    chips = [(role, role) for role in offered]
    return kit.chips(key, label, chips, held, toggle) if chips else None
