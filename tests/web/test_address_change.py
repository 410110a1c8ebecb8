"""The host is told when browsers will not find what they saved."""

import pytest

from tutor.web import address_change

USUAL = "http://192.168.1.5:8866/"


@pytest.fixture
def told(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(address_change, "user_state_path", lambda name: tmp_path / name)

    def told(address, wanted=8866, site="Club"):
        address_change.tell_if_moved(site, address, wanted)
        return capsys.readouterr().err

    return told


def test_the_usual_address_needs_no_word(told):
    assert told(USUAL) == told("http://192.168.1.5:9000/b/", 9000, "Another") == told(USUAL) == ""


def test_a_port_that_is_taken_is_told_even_with_nowhere_to_keep_a_record(told, write):
    write("", "rules-tutor")
    said = told("http://192.168.1.5:8867/")
    assert "Port 8866 is taken" in said
    assert f"saved at {USUAL}" in said


@pytest.mark.parametrize(
    ("address", "port"),
    [("http://10.0.0.7:8866/", 8866), (f"{USUAL}tutor/", 8866), ("http://192.168.1.5:90/", 90)],
)
def test_another_host_prefix_or_port_than_last_time_is_told_once(told, address, port):
    told(USUAL)
    assert f"saved at {USUAL}" in told(address, port)
    assert told(address, port) == ""
