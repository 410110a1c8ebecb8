"""What `serve` and `export` were asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.files.club import Club

if TYPE_CHECKING:
    from tutor.web.notebook import OwnNotebook


@dataclass(frozen=True)
class Publication:
    club: Club
    lessons: Path | None = None
    notebook: "OwnNotebook | None" = None
    include: Sequence[Path] = ()

    @property
    def linked(self) -> Mapping[str, Path]:
        return self.notebook.linked if self.notebook else {}

    @property
    def lessons_for_kernels(self) -> str:
        return str(self.lessons.resolve() if self.lessons else "")


@dataclass(frozen=True)
class Serving:
    host: str
    port: int | None
    prefix: str
    cap: int
    per_address: int | None
    warm: int
    idle_seconds: int
    gateway: str | None
    browser: bool
