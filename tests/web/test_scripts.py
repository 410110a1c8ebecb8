"""Our edits to Voila's scripts either apply or stop the server."""

import pytest

from tutor.files.errors import InputError
from tutor.web.scripts import for_widgets_only, joined

KNOWN = b'l("@jupyterlab/console","4.2.5",(()=>x.e(1).then((()=>()=>x(2)))));'
CHANGED = b'l("@jupyterlab/notebook","4.2.5",()=>x.e(3).then(()=>()=>x(4)));'


def test_an_unused_package_gets_a_stand_in():
    assert b"x.e(1)" not in for_widgets_only(KNOWN)


@pytest.mark.parametrize("entry", [b"", CHANGED, KNOWN + CHANGED])
def test_a_script_of_another_shape_is_refused(entry):
    with pytest.raises(InputError, match="not those of the version"):
        for_widgets_only(entry)


def test_pieces_under_other_names_are_refused(tmp_path):
    with pytest.raises(InputError, match="not those of the version"):
        joined(KNOWN, [str(tmp_path)], (), ".js")
