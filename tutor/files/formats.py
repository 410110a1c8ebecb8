"""The version of each thing that users store. One rises only if older data would be misread."""

from tutor.files.errors import InputError

FILES = 1  # scenarios, house rules and card packs
SAVED_DATA = 1  # progress in the browser, and an export of all that is there
# House rules and cards in the browser. In 1, the rules were a whole copy and packs had no ids.
SAVED_BY_GAME = 2
SAVED_GAME = 2  # in 1, a practice game had no taps, and its talk knew only one person
SHELF = 1  # the list of refereed games
SHARED_TABLES = 1  # the server's store


def check_format(data: object, newest: int, what: str) -> None:
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise InputError(f"it is damaged, or is not {what} from rules-tutor.")
    if version > newest:
        raise InputError(f"it has format {version}, from a newer version of rules-tutor.")
