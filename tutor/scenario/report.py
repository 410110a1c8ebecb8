"""The result of checking one file."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tutor.draw.render import render
from tutor.files.errors import InputError
from tutor.play.game import Game
from tutor.play.verdict import Verdict


@dataclass(frozen=True)
class CheckedStep:
    line: int | None
    verdict: Verdict
    problems: tuple[str, ...]  # how it differs from what the file expects

    def to_dict(self) -> dict[str, Any]:
        checked = {"line": self.line, "ok": not self.problems, "problems": list(self.problems)}
        return checked | self.verdict.to_dict()


@dataclass(frozen=True, repr=False)
class Report:
    """A checked file. It is true when all went as the file expects."""

    file: str
    title: str = ""
    game: Game | None = None  # at its last position; None if the file could not be read
    steps: tuple[CheckedStep, ...] = ()
    final_problems: tuple[str, ...] = ()  # with the file's own `expect`
    error: InputError | None = None

    @property
    def problems(self) -> list[str]:
        """Everything that went wrong, one line each."""
        return [str(self.error)] if self.error else list(self._problems())

    def _problems(self) -> Iterator[str]:
        for step in self.steps:
            yield from (f"{self.file}, line {step.line}: {problem}" for problem in step.problems)
        yield from (f"{self.file}, at the end: {problem}" for problem in self.final_problems)

    @property
    def ok(self) -> bool:
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok

    def to_dict(self) -> dict[str, Any]:
        head = {"file": self.file, "ok": self.ok}
        if self.game is None:
            return head | {"error": str(self.error), "line": self.error and self.error.line}
        return head | {
            "title": self.title,
            "problems": self.problems,
            "steps": [step.to_dict() for step in self.steps],
            "position": dict(self.game.position),
        }

    def __repr__(self) -> str:
        return f"<Report {self.file}: {'ok' if self.ok else '; '.join(self.problems)}>"

    def _repr_html_(self) -> str:
        return render("scenario/report.html", report=self)


class Reports(list[Report]):
    """The reports of several files. True only when every one of them is."""

    @property
    def problems(self) -> list[str]:
        return [problem for report in self for problem in report.problems]

    @property
    def ok(self) -> bool:
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok

    def _repr_html_(self) -> str:
        return render("scenario/reports.html", reports=self)
