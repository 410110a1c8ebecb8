"""House rules as a short code, for a link."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules, house_rules_in, write_house_rules
from tutor.files.text import MAX_BYTES


def as_code(house: HouseRules) -> str:
    text = json.dumps(write_house_rules(house), ensure_ascii=False, separators=(",", ":"))
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def from_code(code: str, game: str) -> HouseRules:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(urlsafe_b64decode(code + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        content = b""
    if not unpacker.eof and len(content) <= MAX_BYTES:
        raise InputError("the link is damaged, or was cut short. Ask for it again.")
    return house_rules_in("the link", content, game)
