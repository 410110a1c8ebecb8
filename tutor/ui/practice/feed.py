"""What has been done and said at the table, the latest first."""

from dataclasses import dataclass

from tutor.learn.practice.session import Practice
from tutor.play.verdict import BASIS_NAMES, Verdict

_SHOWN = 8


@dataclass(frozen=True)
class Entry:
    number: int  # of moves made when it happened
    text: str
    verdict: Verdict | None = None

    @property
    def basis(self) -> str:
        basis = self.verdict.basis if self.verdict else "rulebook"
        return "" if basis == "rulebook" else BASIS_NAMES[basis]


def feed(practice: Practice) -> list[Entry]:
    first = max(0, practice.moves - _SHOWN)
    moves = enumerate(practice.game.log[first:], first + 1)
    entries = [Entry(number, verdict.summary, verdict) for number, verdict in moves]
    entries += [
        Entry(said.after, said.text) for said in practice.talk.remarks if said.after >= first
    ]
    return sorted(entries, key=lambda entry: entry.number)[::-1]
