"""Writing a file that reads back the same, with one move or card to a line."""

import json
import os
from collections.abc import Mapping
from io import StringIO
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from tutor.files.errors import InputError
from tutor.files.text import MAX_BYTES

_ONE_A_LINE = ("steps", "rulings", "cards")
_SPREAD_OUT = ("house_rules", "given", "expect")


def to_yaml(data: Mapping[str, Any]) -> str:
    yaml = YAML(pure=True)
    yaml.width = 2**31
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.add_representer(
        type(None), lambda self, _: self.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    out = StringIO()
    yaml.dump(_laid_out(data), out)
    return out.getvalue()


def write_file(data: Mapping[str, Any], path: Path) -> None:
    """JSON for a .json path, else YAML. A failure leaves any file already there as it was."""
    as_json = path.suffix.lower() == ".json"
    text = json.dumps(data, ensure_ascii=False) + "\n" if as_json else to_yaml(data)
    content = text.encode("utf-8")
    if len(content) > MAX_BYTES:
        raise InputError("this would be over 1 MB, too large to be read back.", file=str(path))
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise InputError(f"cannot be written: {error.strerror}.", file=str(path)) from None


def _laid_out(data: Mapping[str, Any]) -> dict[str, Any]:
    laid_out: dict[str, Any] = {}
    for key, value in data.items():
        if key == "packs":
            laid_out[key] = [_laid_out(pack) for pack in value]
        elif key in _ONE_A_LINE:
            laid_out[key] = [_on_one_line(item) for item in value]
        elif key in _SPREAD_OUT:
            laid_out[key] = {name: _on_one_line(item) for name, item in value.items()}
        else:
            laid_out[key] = _on_one_line(value)
    return laid_out


def _on_one_line(value: Any) -> Any:
    if not isinstance(value, dict | list):
        return value
    node = CommentedMap(value) if isinstance(value, dict) else CommentedSeq(value)
    node.fa.set_flow_style()
    return node
