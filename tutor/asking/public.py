"""What `tutor.ask` and `ask --json` give: a reply with only the fields that the manual lists."""

from typing import Any

from tutor.asking.answer import Refusal, Reply
from tutor.asking.ask import reply
from tutor.engine.explain import Basis
from tutor.engine.rulebook import Ruling
from tutor.files.house_rules import GivenHouses, house_rules_of


class _JsonFields:
    """Of the whole object's attributes, it has those that its class declares."""

    def __init__(self, whole: Any) -> None:
        self._whole = whole
        vars(self).update({name: getattr(whole, name) for name in type(self).__annotations__})

    def to_dict(self) -> dict[str, Any]:
        return {name: _as_json(getattr(self, name)) for name in type(self).__annotations__}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _JsonFields) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(repr(self.to_dict()))

    def __repr__(self) -> str:
        return repr(self._whole)


def _as_json(value: Any) -> Any:
    if isinstance(value, Ruling):
        return {name: getattr(value, name) for name in ("id", "text", "why", "source", "added")}
    if isinstance(value, tuple):
        return list(map(_as_json, value))
    return value.to_dict() if isinstance(value, _JsonFields) else value


class PublicAnswer(_JsonFields):
    rule: str
    title: str
    text: str
    basis: Basis
    section: str
    book: str
    house_rules: tuple[str, ...]
    rulings: tuple[Ruling, ...]
    enforced: str


class PublicDirect(_JsonFields):
    answer: str
    statement: str
    understood: str
    assumes: list[str]
    rules: list[str]
    basis: Basis


class PublicReply(_JsonFields):
    question: str
    covered: bool
    declined: Refusal | None
    message: str
    answers: tuple[PublicAnswer, ...]
    close: bool
    direct: PublicDirect | None
    needs: str | None

    def __init__(self, whole: Reply) -> None:
        super().__init__(whole)
        self.answers = tuple(map(PublicAnswer, whole.answers))
        self.direct = PublicDirect(whole.direct) if whole.direct else None

    def _repr_html_(self) -> str:
        return str(self._whole.html())


def ask(game: str, question: str, *, house_rules: GivenHouses = None) -> PublicReply:
    """The rules of a game that best answer a question in your own words."""
    return PublicReply(reply(question, house_rules_of(game, house_rules)))
