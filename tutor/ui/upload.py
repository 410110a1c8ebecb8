"""A file that the visitor has picked, on its way to the screen."""

import warnings
from functools import partial

from tutor.files.code_pages import decodings
from tutor.files.errors import InputError, InputNotice, NameLikeAFact
from tutor.files.text import UnknownEncodingError, decode
from tutor.ui.screen import AnswerButton, Confirmation, Screen, Visit


def hand_over(visit: Visit, screen: Screen, name: str, content: bytes) -> None:
    """If the file is text but not Unicode, its owner is first asked how it should read."""
    if _is_in_a_code_page(content) and (choices := decodings(content)):
        answers = []
        for choice in choices:
            read = partial(hand_over, visit, screen, name, content.decode(choice.encoding).encode())
            answers.append(AnswerButton(choice.label, read, choice.lines))
        text = f"Which of these shows “{name}” rightly? If none does, save it again as UTF-8."
        visit.question = Confirmation(text, answers, no="None of these")
        return
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always", InputNotice)
        warnings.simplefilter("ignore", NameLikeAFact)
        screen.receive(name, content)
    notices = (str(one.message) for one in heard if issubclass(one.category, InputNotice))
    visit.notice = " ".join(dict.fromkeys(notices))


def _is_in_a_code_page(content: bytes) -> bool:
    try:
        decode(content)
    except InputError as error:
        return isinstance(error, UnknownEncodingError)
    return False
