"""Writing a file that reads back the same, with one move or card to a line."""

import json
import os
from collections.abc import Callable, Mapping
from io import StringIO
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from tutor.files.curly_quotes import OPENING
from tutor.files.errors import InputError, in_file
from tutor.files.header import game_named
from tutor.files.packs import with_cards_as_csv
from tutor.files.text import MAX_BYTES, within_limit

_ONE_A_LINE = ("steps", "rules", "rulings", "cards")
_SPREAD_OUT = ("house_rules", "given", "expect")


def to_yaml(data: Mapping[str, Any]) -> str:
    """Raises InputError for what would be too large to read back."""
    return _fitted(data, _yaml)


def write_file(data: Mapping[str, Any], path: Path) -> None:
    """JSON for a .json path, else YAML. A failure leaves any file already there as it was."""
    with in_file(path):
        content = _fitted(data, _json if path.suffix.lower() == ".json" else _yaml).encode()
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise InputError(f"cannot be written: {error.strerror}.", file=str(path)) from None


def _fitted(data: Mapping[str, Any], write: Callable[[Mapping[str, Any]], str]) -> str:
    # JSON is quick to write, and about as long.
    if len(_json(data).encode()) <= MAX_BYTES and len((text := write(data)).encode()) <= MAX_BYTES:
        return text
    ruleset = game_named(data["game"])
    if "packs" in data:
        data = {**data, "packs": [with_cards_as_csv(pack, ruleset) for pack in data["packs"]]}
    elif "cards" in data:
        data = with_cards_as_csv(data, ruleset)
    return within_limit(write(data))


def _json(data: Mapping[str, Any]) -> str:
    return json.dumps(data, ensure_ascii=False) + "\n"


def _yaml(data: Mapping[str, Any]) -> str:
    yaml = YAML(pure=True)
    yaml.width = 2**31
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.add_representer(
        type(None), lambda self, _: self.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    yaml.representer.add_representer(str, _represent_text)
    out = StringIO()
    yaml.dump(_laid_out(data), out)
    return out.getvalue().replace("\xa0", "\\_")  # always within double quotes


def _represent_text(representer: Any, text: str) -> Any:
    """Left bare, curly quotes would be read as quotes, and a no-break space as a space."""
    fragile = text.startswith(OPENING) or not text.isprintable()
    return representer.represent_scalar("tag:yaml.org,2002:str", text, '"' if fragile else None)


def _laid_out(data: Mapping[str, Any]) -> dict[str, Any]:
    laid_out: dict[str, Any] = {}
    for key, value in data.items():
        if key == "packs":
            laid_out[key] = [_laid_out(pack) for pack in value]
        elif key == "cards" and isinstance(value, str):
            laid_out[key] = value if "\xa0" in value else LiteralScalarString(value)
        elif key in _ONE_A_LINE:
            laid_out[key] = [_told(item) if "say" in item else _on_one_line(item) for item in value]
        elif key in _SPREAD_OUT:
            laid_out[key] = {name: _on_one_line(item) for name, item in value.items()}
        else:
            laid_out[key] = _on_one_line(value)
    return laid_out


def _told(step: Mapping[str, Any]) -> dict[str, Any]:
    """A step for an author to reword, with quotes that will hold whatever they type."""
    rest = {key: _on_one_line(value) for key, value in step.items() if key != "say"}
    return {"say": DoubleQuotedScalarString(step["say"]), **rest}


def _on_one_line(value: Any) -> Any:
    if not isinstance(value, dict | list):
        return value
    node = CommentedMap(value) if isinstance(value, dict) else CommentedSeq(value)
    node.fa.set_flow_style()
    return node
