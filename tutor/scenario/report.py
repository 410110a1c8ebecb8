"""The result of checking one file."""

from dataclasses import dataclass
from typing import Any, Generic, Self

from typing_extensions import TypeVar

from tutor.draw.render import render
from tutor.engine.words import counted
from tutor.files.errors import InputError
from tutor.play.game import Game
from tutor.play.verdict import PublicVerdict, Verdict, name_of_basis

# Programs get a report with public verdicts, and features one with the engine's steps.
AnyVerdict = TypeVar("AnyVerdict", bound=PublicVerdict, default=Verdict)


class CheckFailedError(AssertionError):
    """Something did not go as a scenario expects."""

    def _render_traceback_(self) -> list[str]:
        """For IPython. The fault is in the scenario, so our frames would only hide it."""
        return str(self).splitlines()


class _Checked:
    """True when all went as expected."""

    @property
    def problems(self) -> list[str]:
        raise NotImplementedError

    @property
    def ok(self) -> bool:
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok

    def require(self) -> Self:
        """Raises an AssertionError with the problems, if there are any."""
        if self.problems:
            raise CheckFailedError("\n".join(self.problems))
        return self


@dataclass(frozen=True)
class CheckedStep(Generic[AnyVerdict]):
    line: int | None
    verdict: AnyVerdict
    problems: tuple[str, ...]  # how it differs from what the file expects

    def to_dict(self) -> dict[str, Any]:
        checked = {"line": self.line, "ok": not self.problems, "problems": list(self.problems)}
        return checked | self.verdict.to_dict()


@dataclass(frozen=True, repr=False)
class Report(_Checked, Generic[AnyVerdict]):
    """A checked file."""

    file: str
    title: str = ""
    game: Game | None = None  # at its last position; None if the file could not be read
    steps: tuple[CheckedStep[AnyVerdict], ...] = ()
    final_problems: tuple[str, ...] = ()  # with the file's own `expect`
    error: InputError | None = None
    _final_line: int | None = None

    @property
    def problems(self) -> list[str]:
        """Everything that went wrong, one line each."""
        if self.error:
            return [str(self.error)]
        found = [f"{self.file}, line {s.line}: {p}" for s in self.steps for p in s.problems]
        place = f"{self.file}, line {self._final_line}" if self._final_line else self.file
        return found + [f"{place}, at the end: {problem}" for problem in self.final_problems]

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
        head = f"Report {self.file}: {'ok' if self.ok else '; '.join(self.problems)}"
        return "<" + "\n  ".join([head, *(repr(step.verdict) for step in self.steps)]) + ">"

    def _repr_html_(self) -> str:
        return render("scenario/report.html", report=self, name_of_basis=name_of_basis)


def with_public_verdicts(report: Report) -> Report[PublicVerdict]:
    steps = (CheckedStep(step.line, step.verdict.public, step.problems) for step in report.steps)
    fields: dict[str, Any] = vars(report) | {"steps": tuple(steps)}
    return Report(**fields)


class Reports(_Checked, list[Report[PublicVerdict]]):
    """The reports of several files."""

    @property
    def problems(self) -> list[str]:
        return [problem for report in self for problem in report.problems]

    def __repr__(self) -> str:
        head = f"<{sum(map(bool, self))} of {counted(len(self), 'file')} as expected>"
        return "\n".join([head, *map(repr, self)])

    def _repr_html_(self) -> str:
        return render("scenario/reports.html", reports=self)
