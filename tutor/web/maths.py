"""TeX in Markdown, typeset as MathML, which a browser draws with no script and no font of ours."""

import re
from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath.index import dollarmath_plugin, math_inline_dollar

TOKENS = ("math_inline", "math_inline_double", "math_block", "amsmath")
MATHML_TAGS = {
    *("math", "mrow", "mi", "mn", "mo", "mtext", "mspace", "mstyle", "mpadded", "mphantom"),
    *("mfrac", "msqrt", "mroot", "menclose", "mtable", "mtr", "mtd"),
    *("msub", "msup", "msubsup", "munder", "mover", "munderover"),
}
MATHML_ATTRIBUTES = {
    *("display", "displaystyle", "scriptlevel", "mathvariant", "mathsize", "mathcolor"),
    *("accent", "fence", "form", "stretchy", "largeop", "movablelimits", "minsize", "maxsize"),
    *("lspace", "rspace", "width", "height", "depth", "linethickness", "notation", "columnalign"),
}

_BETWEEN_DOLLARS = re.compile(r"\$([^$]+)\$")
_TEX_SIGN = re.compile(r"[\\^_={]")
_WORD = re.compile(r"\s\W*[^\W\d]{2}")
_SUM = re.compile(r"[a-zA-Z]|\w( ?[-+*/<>] ?\w)+")
_tight = math_inline_dollar(allow_space=False, allow_digits=False, allow_double=True)
_spaced = math_inline_dollar(allow_space=True, allow_digits=False, allow_double=True)
# The converter does not know these, and would run their lines together.
_LINES = re.compile(r"(\\begin|\\end)\{(aligned|eqnarray|gather|gathered|multline)\*?\}")
_CHARACTER = re.compile(r"&amp;(#x[0-9A-Fa-f]+;)")


def maths_plugin(markdown: MarkdownIt) -> None:
    markdown.use(dollarmath_plugin, allow_labels=False, allow_blank_lines=False)
    markdown.use(amsmath_plugin)
    markdown.inline.ruler.at("math_inline", _inline)
    for name in TOKENS:
        markdown.add_render_rule(name, _typeset)


def _inline(state: StateInline, silent: bool) -> bool:
    """Pandoc's rule tells maths from prices. Jupyter's users also write `$ x^2 $`."""
    if state.src.startswith("$$", state.pos):
        return _spaced(state, silent)
    found = _BETWEEN_DOLLARS.match(state.src, state.pos)
    if not found or "`" in found[1]:  # the second sign is in code
        return False
    text = found[1]
    is_tex = _TEX_SIGN.search(text) or _SUM.fullmatch(text.strip())
    if text[0].isdigit() and _WORD.search(text) and not is_tex:  # as in "$5 (in US$)"
        return False
    rule = _spaced if is_tex and text[0] == text[-1] == " " else _tight
    return rule(state, silent)


def _typeset(_renderer: Any, tokens: Sequence[Token], at: int, _options: Any, env: Any) -> str:
    token = tokens[at]
    tex = token.content.strip()
    display = "inline" if token.type == "math_inline" else "block"
    try:
        element = convert_to_element(_LINES.sub(r"\1{align*}", tex), display=display)
    except Exception:  # the converter's errors share no class
        env["problems"].append(f"the formula {tex} is not understood, and is shown as typed.")
        return str(Markup("<code>{}</code>").format(tex))
    # Its `convert` would unescape all, and so turn the < of \text{a<b} into a tag.
    return _CHARACTER.sub(r"&\1", tostring(element, encoding="unicode"))
