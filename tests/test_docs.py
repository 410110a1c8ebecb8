"""The manual's examples run, and its tables keep up with the games."""

import doctest
import re
import shlex

import pytest
import typer

import tutor
from tests.helpers import ROOT, RULESETS
from tutor.cli.app import command_line
from tutor.files import records

PAGES = {path.name: path for path in (*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md")))}


def page(name):
    return PAGES[name].read_text("utf-8")


@pytest.mark.parametrize("name", ["README.md", "api.md"])
def test_python_examples(name):
    result = doctest.testfile(str(PAGES[name]), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_yaml_examples(write, tmp_path):
    blocks = [b for name in PAGES for b in re.findall(r"```yaml\n(.*?)```", page(name), re.DOTALL)]
    # Those of the example plug-ins are checked in tests/plug_ins.
    blocks = [block for block in blocks if not re.match("game: (pig|sneak)", block)]
    for number, block in enumerate(blocks):
        write(block, f"{number}.yaml")
    reports = tutor.check(tmp_path)
    assert reports.problems == []
    assert len(reports) == sum("players:" in block for block in blocks)


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    links = re.findall(r"\]\(([^)#]+)", re.sub("`.*?`", "", page(name)))
    assert [link for link in links if not (PAGES[name].parent / link).exists()] == []


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_every_ruling_option_move_and_field_is_in_the_manual(ruleset):
    for ruling in ruleset.rulebook.rulings.values():
        ours = ruling.added if ruling.source else ruling.why
        assert f"| `{ruling.id}` | {ruling.text} | {ours} |" in page("rulings.md")
    for option in ruleset.rulebook.options.values():
        assert all(f"`{word}`" in page("house-rules.md") for word in (option.id, *option.values))
    moves = records.moves(ruleset).records
    fields = [key for record in moves.values() for key in record.fields]
    words = (*moves, *fields, *records.view(ruleset).fields)
    assert [word for word in words if not re.search(f"`{word}[`:]", page("scenarios.md"))] == []


def test_every_command_line_in_the_manual_is_one_that_the_program_takes():
    blocks = [b for name in PAGES for b in re.findall(r"```sh\n(.*?)```", page(name), re.DOTALL)]
    lines = [shlex.split(line, comments=True) for block in blocks for line in block.splitlines()]
    ours = [words[1:] for words in lines if words[0] == "rules-tutor"]
    commands = typer.main.get_command(command_line()).commands
    assert {name for name, *_ in ours} >= {"serve", "export", "verify", "what-if", "odds"}
    for name, *arguments in ours:
        commands[name].make_context(name, arguments)
    assert [
        name for name in commands if not re.search(f"[` ]{name}[` ]", page("commands.md"))
    ] == []
