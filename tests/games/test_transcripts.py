import pytest

from tests.games.ledger import LEDGERS, post
from tests.games.transcript import CASES, stored, transcript
from tutor.scenario.check import replay
from tutor.scenario.scenario import load_scenario


@pytest.mark.parametrize(("game", "path"), CASES, ids=lambda value: getattr(value, "stem", value))
def test_an_edge_case_reads_as_it_did_and_its_books_balance(game, path):
    scenario = load_scenario(path, {})
    report = replay(scenario)
    assert report.problems == []
    assert list(transcript(report)) == stored(game).get(path.stem), "see `make transcripts`"
    ledger = LEDGERS[game](scenario.setup.position)
    for step in (checked.verdict.step for checked in report.steps):
        if game == "phones" and step.move.word() == "adjust":
            break  # a corrected score comes from nowhere
        post(ledger, step)
