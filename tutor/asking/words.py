"""A question as a list of plain words."""

import re
import unicodedata

_WORD = re.compile(r"[^\W\d_]+|\d+")
_CONTRACTIONS = (
    (re.compile(r"\b(?:can'?t|cannot)\b"), "can not"),
    (re.compile(r"\bwon'?t\b"), "will not"),
    (re.compile(r"\b(do|does|did|is|are|was|were|has|have|had|[cw]ould|should)n'?t\b"), r"\1 not"),
    (re.compile(r"\b(what|who|that|there|where)'?s\b"), r"\1 is"),
    (re.compile(r"\bi'?m\b"), "i am"),
    (re.compile(r"'re\b"), " are"),
    (re.compile(r"'ve\b"), " have"),
    (re.compile(r"'(?:s|ll|d)\b|'"), ""),
    (re.compile(r"\bb4\b"), "before"),
)
_SHORTHAND = {
    "u": "you", "ur": "your", "r": "are", "ppl": "people", "wat": "what", "wut": "what",
    "pls": "please", "plz": "please", "cuz": "because", "coz": "because", "bc": "because",
    "abt": "about", "min": "minutes", "mins": "minutes", "secs": "seconds", "pts": "points",
    "pic": "picture", "pics": "pictures", "msg": "message", "txt": "text", "rn": "now",
    "prior": "before",
}  # fmt: skip
CARDINALS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen twenty"""
_ORDINALS = "none first second third fourth fifth sixth seventh eighth ninth tenth"
NUMBERS = {word: n for text in (CARDINALS, _ORDINALS) for n, word in enumerate(text.split())}


def words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.replace("\u2019", "'")).casefold()
    plain = "".join(letter for letter in plain if not unicodedata.combining(letter))
    for pattern, spelled_out in _CONTRACTIONS:
        plain = pattern.sub(spelled_out, plain)
    return [_SHORTHAND.get(word, word) for word in _WORD.findall(plain)]


def phrase(text: str) -> str:
    """Its words, each between spaces, so that one phrase is found in another by whole words."""
    return f" {' '.join(words(text))} "
