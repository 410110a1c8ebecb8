"""The route of the files that a published notebook links to."""

from pathlib import Path

from tornado.web import HTTPError, StaticFileHandler

from tutor.web.server.handlers import Handler


class LinkedFile(StaticFileHandler, Handler):  # type: ignore[misc]
    """Files are found in the notebook's list, so that a request's path never touches the disk."""

    def validate_absolute_path(self, root: str, absolute_path: str) -> str:
        path: Path | None = self.settings["linked_files"].get(self.path_args[0])
        if path is None or not path.is_file() or path.resolve() != path:
            raise HTTPError(404)
        return str(path)

    def get_content_type(self) -> str:
        kind = super().get_content_type()
        return f"{kind}; charset=utf-8" if kind == "text/plain" else kind

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")

    def compute_etag(self) -> None:
        """Tornado would keep the first one, though the publisher may save the file again."""
