"""A lesson's Markdown. Raw HTML stays text, and nothing is fetched from elsewhere."""

import mimetypes
import re
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from tutor.engine.words import isolated

MOST_BYTES = 1_000_000  # of a picture, which is sent inside the page
_MOST_PICTURES = 20
_OUTSIDE = re.compile(r"https?://|mailto:", re.IGNORECASE)
_MARKDOWN = MarkdownIt("js-default")  # the preset with tables, and without raw HTML


def prose(text: str, folder: Path | None = None, *, missing: list[str] | None = None) -> Markup:
    """Pictures come from `folder`, and `missing` is told of any other."""
    env: dict[str, Any] = {"folder": folder, "pictures": 0}
    env["missing"] = [] if missing is None else missing
    tokens = _MARKDOWN.parse(text, env)
    for token in tokens:
        if token.type.startswith("heading"):
            token.tag = f"h{min(6, int(token.tag[1]) + 2)}"
        _make_safe(token.children or ())
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, env))


def spoken(text: str) -> str:
    """Without its marks."""
    inline = (child for token in _MARKDOWN.parse(text) for child in token.children or ())
    return " ".join(" ".join(child.content for child in inline).split())


def _make_safe(tokens: Sequence[Token]) -> None:
    """A link keeps only its text, unless it is to the web, to an email or within the tutor."""
    safe = True
    for token in tokens:
        token.content = isolated(token.content)
        if token.type == "link_open":
            address = str(token.attrGet("href"))
            if outside := _OUTSIDE.match(address):
                token.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
            safe = bool(outside) or address.startswith("#/")
        if token.type in ("link_open", "link_close"):
            token.hidden = not safe


def _picture(_renderer: Any, tokens: Sequence[Token], at: int, _options: Any, env: Any) -> str:
    name, words = unquote(str(tokens[at].attrGet("src"))), tokens[at].content
    env["pictures"] += 1
    try:
        if env["pictures"] > _MOST_PICTURES:
            raise ValueError(f"a text may have {_MOST_PICTURES} pictures")
        address = _inlined(name, env["folder"])
    except (ValueError, OSError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        env["missing"].append(f"a picture is not shown, since {why}.")
        return str(Markup("<i>[{}: not shown, since {}]</i>").format(words or name, why))
    return str(Markup('<img src="{}" alt="{}">').format(address, words))


def _inlined(name: str, folder: Path | None) -> str:
    if name.startswith("data:image/"):
        return name
    path = ((folder or Path()) / name).resolve()
    kind = mimetypes.guess_type(path, strict=False)[0] or ""
    if not (folder and path.is_relative_to(folder.resolve()) and path.is_file()):
        raise ValueError(f"the folder has no picture {name}")
    if not kind.startswith("image/") or path.stat().st_size > MOST_BYTES:
        raise ValueError(f"{name} is not a picture of at most 1 MB")
    return f"data:{kind};base64,{b64encode((folder / name).read_bytes()).decode()}"


_MARKDOWN.add_render_rule("image", _picture)
