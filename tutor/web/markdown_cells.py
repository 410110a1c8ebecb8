"""The Markdown of a publisher's own notebook, as safe HTML that fetches nothing from elsewhere."""

import os
import re
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from html import unescape
from pathlib import Path
from urllib.parse import quote, unquote

import nh3
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from tutor.draw.prose import MOST_BYTES
from tutor.web import maths
from tutor.web.public_files import PublicFiles, how_to_include, picture_type

LINKED = "files"  # the site's folder for the files that the notebook links to

_MARKDOWN = MarkdownIt("js-default", {"html": True}).use(maths.maths_plugin)
_VERBATIM = ("code_inline", "code_block", "fence", *maths.TOKENS)
_COMMENT_START = re.compile(r"(?<!\\)<!--")
_MARK = "\ue000"  # of no script, so that it is in nobody's text

_ATTRIBUTES = nh3.ALLOWED_ATTRIBUTES | dict.fromkeys(maths.MATHML_TAGS, maths.MATHML_ATTRIBUTES)
_ATTRIBUTES |= {
    "*": {"id", "title", "lang", "dir", "align", "style"},
    "a": {"href", "name"},
    "details": {"open"},
    "font": {"color", "size"},
}
_STYLES = {
    *("color", "background-color", "font-size", "font-style", "font-weight", "text-align"),
    *("text-decoration", "vertical-align", "float", "width", "max-width", "height"),
    *("margin", "padding", "border", "border-left", "border-radius"),
}
_SANITISER = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | maths.MATHML_TAGS | {"font", "tfoot"},
    attributes=_ATTRIBUTES,
    allowed_classes={"div": {"alert"}},
    filter_style_properties=_STYLES,
    url_schemes={"http", "https", "mailto", "tel", "data", "attachment"},
    link_rel=None,
)
# These read only what the sanitiser wrote, which has one form.
_LINK_OR_PICTURE = re.compile(r'<(a|img)((?: [\w-]+="[^"]*")*)>')
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_TITLE = re.compile(r"<h1[ >].*?</h1>", re.DOTALL)

_OUTSIDE = re.compile(r"https?://|mailto:|tel:", re.IGNORECASE)
_NEW_TAB = {"target": "_blank", "rel": "noopener noreferrer"}


class MarkdownCells:
    """Turns cells into HTML, and keeps the title and the linked files that it meets."""

    def __init__(self, public: PublicFiles) -> None:
        self.title = ""
        self.linked: dict[str, Path] = {}  # by their paths in the site
        self._public = public

    def html(self, text: str, attached: Mapping[str, str], problems: list[str]) -> str:
        """`problems` is told of each link, picture and formula that does not work."""
        tokens = _MARKDOWN.parse(_without_comments(text))
        for at, token in enumerate(tokens):
            if token.type == "heading_open":  # so that it can be linked to, as in Jupyter
                token.attrSet("id", _words(tokens[at + 1]).replace(" ", "-"))
            if token.type in ("heading_open", "paragraph_open"):
                token.attrSet("dir", "auto")
            if token.type == "html_block":  # which has no inline code, though its author meant it
                token.content = token.content.replace("`<!--", "`&lt;!--")
        html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {"problems": problems})
        html = _SANITISER.clean(html)
        if not self.title and (heading := _TITLE.search(html)):
            self.title = Markup(heading[0].replace("<br>", " ")).striptags()

        def with_its_file(tag: re.Match[str]) -> str:
            attributes = {name: unescape(value) for name, value in _ATTRIBUTE.findall(tag[2])}
            if tag[1] == "a":
                return self._link(attributes, problems)
            return self._picture(attributes, attached, problems)

        return _LINK_OR_PICTURE.sub(with_its_file, html)

    def _link(self, attributes: dict[str, str], problems: list[str]) -> str:
        address = attributes.get("href", "#")
        if address.startswith("#"):
            return _tag("a", attributes)
        if _OUTSIDE.match(address):
            return _tag("a", attributes | _NEW_TAB)
        try:
            path = self._file(address)
        except ValueError as error:
            problems.append(f"the link to {unquote(address)} is left as text, since {error}")
            return "<a>"
        fragment = "".join(address.partition("#")[1:])
        return _tag("a", attributes | _NEW_TAB | {"href": self._publish(path) + fragment})

    def _picture(
        self, attributes: dict[str, str], attached: Mapping[str, str], problems: list[str]
    ) -> str:
        address = attributes.get("src", "")
        address = attached.get(unquote(address), address)
        try:
            source = address if address.startswith("data:image/") else self._source(address)
        except ValueError as error:
            problems.append(f"the picture {unquote(address)} is not shown, since {error}")
            return str(Markup("<i>[{}: not shown]</i>").format(attributes.get("alt") or "Picture"))
        return _tag("img", {"alt": ""} | attributes | {"src": source})

    def _source(self, address: str) -> str:
        path = self._file(address)
        if not (kind := picture_type(path)):
            raise ValueError("it is not a picture.")
        if path.stat().st_size > MOST_BYTES:
            return self._publish(path)
        return f"data:{kind};base64,{b64encode(path.read_bytes()).decode()}"

    def _file(self, address: str) -> Path:
        """Raises ValueError, with the reason, unless the address is of a public file."""
        if _OUTSIDE.match(address):
            raise ValueError("the page fetches nothing from another host.")
        name = unquote(re.split("[?#]", address)[0])
        path = Path(os.path.abspath(self._public.folder / name))
        if not (os.path.isfile(path) and os.access(path, os.R_OK)):
            raise ValueError("there is no such file to read.")
        if why := self._public.why_private(path):
            raise ValueError(f"{why}. {how_to_include(path)}")
        return path

    def _publish(self, path: Path) -> str:
        """Returns its address. No part of that starts with a dot, which many hosts refuse."""
        parts = Path(os.path.relpath(path, self._public.folder)).parts
        name = "/".join([LINKED, *(f"_{part}" if part[0] in "._" else part for part in parts)])
        self.linked[name] = path.resolve()
        return quote(name)


def _without_comments(text: str) -> str:
    """Markdown itself would show a comment that starts within a line and spans paragraphs."""
    marked = _COMMENT_START.sub(lambda start: f"<!--{_MARK}{start.start()}{_MARK}", text)
    tokens = _flattened(_MARKDOWN.parse(marked))
    verbatim = "".join(token.content for token in tokens if token.type in _VERBATIM)
    kept, at = [], 0
    for start in (found.start() for found in _COMMENT_START.finditer(text)):
        end = text.find("-->", start + 2)
        if at <= start < end and f"{_MARK}{start}{_MARK}" not in verbatim:
            kept.append(text[at:start])
            at = end + len("-->")
    return "".join([*kept, text[at:]])


def _flattened(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from _flattened(token.children or ())


def _words(inline: Token) -> str:
    children = (child for child in inline.children or () if child.type != "html_inline")
    return "".join(child.content for child in children).strip()


def _tag(name: str, attributes: Mapping[str, str]) -> str:
    written = (Markup(' {}="{}"').format(*pair) for pair in attributes.items())
    return f"<{name}{''.join(written)}>"
