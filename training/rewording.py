"""The ways to put one yes-or-no question, some of which turn its answer round."""

import re
from random import Random

# In "can the troll / skip it", the slash ends the subject. The commonest subjects need none.
_SUBJECT = (
    r"i|you|we|he|she|they|\{\w+\}|(?:the|an?|my) (?:troll|tagged (?:user|player)|ally|helper"
    r"|influencer|judge|player)(?= [a-z]+ )(?! (?:who|with|that|on|of|in|side|and|or|s)\b)"
)
_QUESTION = re.compile(
    rf"(?P<story>.*[,.] |)(?P<verb>can|must|do|does|is|are|am|will) "
    rf"(?:(?P<marked>[^,.]+?) /|(?P<usual>{_SUBJECT})) (?P<rest>[^,.?]+)\??"
)
_CANNOT_TURN = re.compile(r"\b(not|no|never|nobody|nothing|right that|or|cant|dont|and|only)\b")
_OPENINGS = ("is it true that", "am i right that", "is it right that", "so", "just checking,")
_ENDINGS = ("right", ", right?", ", correct?", ", yeah?", ". true?", ", is that right", "?")
_FORBIDDEN = ("illegal", "against the rules", "forbidden", "cheating")
_DENIALS = {"can": "cant", "must": "dont have to", "do": "dont", "does": "doesnt"}
_DENIALS |= {"is": "isnt", "are": "arent", "am": "am not", "will": "wont"}
_AS_IT_IS = {True: 0.5, False: 0.85}  # by whether the subject is marked


def reworded(text: str, rng: Random) -> tuple[str, bool]:
    """Returns one wording, and whether a yes to it means a no to the original."""
    asked = _QUESTION.fullmatch(text)
    if not asked or (asked["usual"] and _CANNOT_TURN.search(asked["rest"])):
        return text.replace(" / ", " "), False
    story, verb, rest = asked["story"], asked["verb"], asked["rest"]
    subject = asked["marked"] or asked["usual"]
    if rng.random() < _AS_IT_IS[bool(asked["marked"])]:
        return f"{story}{_opening(verb, subject, rng)} {rest}", False
    is_turned = rng.random() < 0.45 and not _CANNOT_TURN.search(f"{subject} {rest}")
    if verb == "can" and rng.random() < 0.25:
        word = rng.choice(_FORBIDDEN if is_turned else ("ok", "legal"))
        whom = "" if subject in ("i", "you", "we") else f"for {subject} "
        return f"{story}is it {word} {whom}to {rest}", is_turned
    denial = "doesnt have to" if verb == "must" and _is_singular(subject) else _DENIALS[verb]
    claim = f"{subject} {denial} {rest}" if is_turned else _claim(subject, verb, rest)
    if rng.random() < 0.35:
        return f"{story}{rng.choice(_OPENINGS)} {claim}", is_turned
    if rng.random() < 0.3:
        pronoun = subject if subject.isalpha() else rng.choice(["they", "it", "he", "she"])
        auxiliary = verb.replace("must", "do")
        tag = auxiliary if is_turned else _DENIALS[auxiliary].replace("am not", "arent")
        # People answer "i cant buy, can i" as they do "can i buy".
        return f"{story}{claim}{rng.choice([',', ''])} {tag} {pronoun}", False
    return f"{story}{claim} {rng.choice(_ENDINGS)}", is_turned


def _opening(verb: str, subject: str, rng: Random) -> str:
    """A question's verb and subject, with now and then another word for "can" or "must"."""
    be = "is" if _is_singular(subject) else "am" if subject == "i" else "are"
    do = "does" if _is_singular(subject) else "do"
    bound = rng.choice(["required", "forced", "supposed", "obliged"])
    others = {
        "can": [f"may {subject}", f"could {subject}", f"{be} {subject} allowed to"],
        "must": [f"{do} {subject} have to"] * 2
        + [f"{do} {subject} need to", f"{be} {subject} {bound} to"],
    }
    # People seldom say "must".
    if verb in others and rng.random() < (0.75 if verb == "must" else 0.3):
        return rng.choice(others[verb])
    return f"{verb} {subject}"


def _is_singular(subject: str) -> bool:
    is_plural = subject.endswith(("s", "people")) and not subject.startswith(("a ", "an "))
    return subject not in ("i", "you", "we", "they") and not is_plural


def _claim(subject: str, verb: str, rest: str) -> str:
    if verb == "must":
        return f"{subject} {'has' if _is_singular(subject) else 'have'} to {rest}"
    if verb == "does":
        first, _, others = rest.partition(" ")
        if first not in ("still", "just", "always", "also", "only", "ever", "really"):
            first = {"have": "has", "go": "goes", "do": "does"}.get(first, f"{first}s")
        return f"{subject} {first} {others}"
    return f"{subject} {rest}" if verb == "do" else f"{subject} {verb} {rest}"
