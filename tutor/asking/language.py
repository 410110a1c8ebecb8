"""Telling English from other languages, and a question's subject from its small words."""

from collections.abc import Container, Sequence

SMALL_WORDS = frozenset(
    """a about after all allow allowed also am an and any anybody anyone anything are as at be
    been being but by can could did do does doing else ever every everybody everyone for from game
    get gets give go goes got had happen happens has have he her here him his house how i if in
    into is it its just legal let may me must my need no not now of ok okay on one or our out own
    people person player players please really rule rules ruling say she should so some somebody
    someone something still table than that the their them then there these they this those to up
    us use was we were what when where whether which while who whoever whose why will with would
    you your over under again very much many more
    two three four five six seven eight nine ten""".split()  # noqa: SIM905
)
# Common in other languages with a Latin alphabet, yet in the English word list.
_FOREIGN = frozenset(
    """al au auf aux avec bei che chi ci como con cosa da das de dei del della dem den der des di du
    ein eine el en er es est et fur gibt hay het ich il ist je la las le les lo los man mit na
    nicht os ou para pas per por pour qu que qui se si sie son sont su sur te tu um un una und
    une van von wer wie y zu""".split()  # noqa: SIM905
)


def is_english(typed: Sequence[str], repaired: Sequence[str], known: Container[str]) -> bool:
    foreign = sum(word in _FOREIGN for word in typed)
    small = sum(word in SMALL_WORDS for word in repaired)
    # Repairing typos makes some foreign words look English.
    suspect = len(typed) > 2 and foreign >= small
    letters = [word for word in (typed if suspect else repaired) if not word.isdigit()]
    unknown = sum(word not in known for word in letters)
    return foreign + unknown <= len(letters) / 2 and foreign <= max(1, small)
