from tests.helpers import ROOT
from tutor.files.house_rules import load_house_rules, read_house_rules
from tutor.files.tree import parse

CLUB_FILE = ROOT / "tests/samples/format-1/own-rules.yaml"
CLUB = load_house_rules(CLUB_FILE)["like"]


def file_with(game, *rules):
    """Each rule is its keys besides `id` and `text`. The first is on line 3."""
    lines = [f"  - {{id: r{n}, text: Our rule {n}., {rule}}}\n" for n, rule in enumerate(rules)]
    return f"game: {game}\nrules:\n{''.join(lines)}"


def house_with(game, *rules):
    return read_house_rules(parse(file_with(game, *rules)))
