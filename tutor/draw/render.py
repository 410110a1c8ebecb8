"""The one Jinja environment, with its text-fitting filters."""

import textwrap
import unicodedata
from collections.abc import Hashable
from functools import cache, lru_cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.loaders import ChoiceLoader, FileSystemLoader, ModuleLoader, PrefixLoader

from tutor.draw.render_context import editor_link, first_time, inside, one_screen
from tutor.engine.graph import place_of
from tutor.engine.words import counted, isolated
from tutor.spec import installed

# SVG cannot measure text before it is drawn, so widths are estimated, in font sizes.
_NARROW, _NORMAL, _BROAD = 0.36, 0.6, 1.0
_COMPILED = Path(__file__).with_name("compiled")  # only in a static site


def _width(letter: str) -> float:
    if unicodedata.combining(letter) or unicodedata.category(letter) == "Cf":
        return 0
    if letter in "MWmw@" or unicodedata.east_asian_width(letter) in "WF":
        return _BROAD
    if letter in "iljtfrI.,'! ":
        return _NARROW
    return _NORMAL + 0.12 if letter.isupper() else _NORMAL


def text_width(text: str, size: float) -> float:
    return size * sum(map(_width, text))


def fit(text: str, width: float, size: float) -> str:
    """Shorten text to a width in pixels."""
    room = width / size
    for index, letter in enumerate(text):
        room -= _width(letter)
        if room < 0:
            return text[: max(1, index - 1)] + "…"
    return text


def wrap(text: str, width: float, size: float, most: int | None = None) -> list[str]:
    average = sum(map(_width, text)) / len(text) if text else _NORMAL
    columns = max(8, int(width / size / max(average, _NARROW)))
    return textwrap.wrap(text, columns, max_lines=most, placeholder="…", break_on_hyphens=False)


def _set_apart(value: object) -> object:
    """Markup is left alone, so `| e` keeps a value that is read back, such as a form's, exact."""
    return isolated(value) if type(value) is str else value


@cache
def _environment() -> Environment:
    # A template is named by its path in the package; a game's own, as in "GAME/picture.svg".
    screens = {key: FileSystemLoader(spec.folder / "screens") for key, spec in installed().items()}
    loaders = [PrefixLoader(screens), PackageLoader("tutor", "")]
    if _COMPILED.is_dir():
        loaders.insert(0, ModuleLoader(_COMPILED))
    environment = Environment(
        loader=ChoiceLoader(loaders),
        autoescape=True,
        finalize=_set_apart,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )
    environment.filters |= {"fit": fit, "wrap": wrap, "counted": counted, "isolated": isolated}
    environment.filters["place_of"] = place_of
    environment.globals |= {"first_time": first_time, "editor_link": editor_link, "inside": inside}
    return environment


def render(template: str, **values: object) -> str:
    with one_screen():
        return _environment().get_template(template).render(values)


@lru_cache(maxsize=256)
def render_again(template: str, **values: Hashable) -> str:
    """For a template whose text follows from its values alone, and that many redraws repeat."""
    return render(template, **values)


def _is_a_template(name: str) -> bool:
    return name.endswith((".html", ".svg", ".css")) and not name.startswith("games/")


def compile_templates() -> None:
    for name in _environment().list_templates(filter_func=_is_a_template):
        _environment().get_template(name)


def write_compiled_templates() -> list[Path]:
    """For a browser, where compiling them would take longer than the first taps."""
    _environment().compile_templates(_COMPILED, filter_func=_is_a_template, zip=None)
    return sorted(_COMPILED.iterdir())
