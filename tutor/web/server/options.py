"""What `serve` was asked for."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.files.club import Club

if TYPE_CHECKING:
    from tutor.web.notebook import OwnNotebook


@dataclass(frozen=True, kw_only=True)
class Serving:
    club: Club
    host: str
    port: int | None
    prefix: str
    lessons: Path | None
    notebook: "OwnNotebook | None" = None
    cap: int
    per_address: int | None
    warm: int
    idle_seconds: int
    gateway: str | None
    browser: bool

    @property
    def lessons_for_kernels(self) -> str:
        return str(self.lessons.resolve() if self.lessons else "")
