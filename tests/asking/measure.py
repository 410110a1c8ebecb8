"""Scores Ask on labelled questions.

    python -m tests.asking.measure [FILE]

FILE has one {"game", "question", "rules"} a line; no rules means that none covers it. A line may
also have a "kind", by which it is counted, and its direct "answer", null if a fact is missing.
A FILE.toml has written rulings, as held-out/written.toml does.
"""

import json
import sys
import tomllib
from collections import defaultdict
from pathlib import Path
from pprint import pprint

import tutor
from tests.helpers import RULESETS
from training.examples import read_labelled
from tutor.asking.ask import reply
from tutor.files.house_rules import HouseRules, WrittenRuling

HELD_OUT = Path(__file__).parent / "held-out"


def held_out():
    for game, ruleset in RULESETS.items():
        book = ruleset.rulebook
        for question, label in read_labelled([HELD_OUT / f"{game}.txt"], game):
            rule = book.rulings[label].rule if label in book.rulings else label
            yield {"game": game, "question": question, "rules": [rule] * (rule in book.rules)}


def measure(cases):
    """Percentages. A covered question that is declined counts as missed."""
    marks = {"first": [], "in three": [], "covered declined": [], "uncovered declined": []}
    for case in cases:
        asked = tutor.ask(case["game"], case["question"])
        if case["rules"]:
            right = [asked.covered and answer.rule in case["rules"] for answer in asked.answers]
            marks["first"].append(any(right[:1]))
            marks["in three"].append(any(right))
        marks["covered declined" if case["rules"] else "uncovered declined"].append(
            not asked.covered
        )
    return {name: _percent(found) for name, found in marks.items() if found}


def lines_of(path):
    return list(map(json.loads, Path(path).read_text("utf-8").splitlines()))


def measure_direct(cases):
    """Percentages of the questions that have an answer, and of those that lack a fact."""
    given = []
    for case in cases:
        direct = tutor.ask(case["game"], case["question"]).direct
        right = case["answer"] and case["answer"].casefold()
        given.append((direct and direct.answer.casefold(), right))
    answerable = [(ours, right) for ours, right in given if right is not None]
    return {
        "right": _percent([ours == right for ours, right in answerable]),
        "wrong": _percent([ours not in (None, right) for ours, right in answerable]),
        "guessed": _percent([ours is not None for ours, right in given if right is None]),
    }


def measure_file(path):
    if path.endswith(".toml"):
        return measure_written(path)
    cases = lines_of(path)
    marks = {}
    if direct := [case for case in cases if "answer" in case]:
        marks["direct"] = measure_direct(direct)
        general = [one for one in direct if one["kind"] == "general" or one["answer"] is None]
        marks["direct, general"] = measure_direct(general)
    for kind in sorted({case.get("kind", "") for case in cases}):
        marks[kind] = measure(case for case in cases if case.get("kind", "") == kind)
    return marks


def measure_written(path=HELD_OUT / "written.toml"):
    """How a club's rulings fare on questions that they answer, and on those that the book does."""
    marks = defaultdict(list)
    for club in tomllib.loads(Path(path).read_text("utf-8")).values():
        for game, texts in club.items():
            rulings = (WrittenRuling(k, v["text"], v.get("amends")) for k, v in texts.items())
            house = HouseRules(game, rulings=tuple(rulings))
            for key, ruling in texts.items():
                for found in (reply(question, house) for question in ruling["asked"]):
                    rules = [found.covered and answer.rule for answer in found.answers]
                    marks["written first"].append(rules[:1] == [f"house.{key}"])
                    marks["written in three"].append(f"house.{key}" in rules)
                    marks["answered by the book"].append(found.direct is not None)
                for found in (reply(question, house) for question in ruling.get("beside", ())):
                    marks["book's rule displaced"].append(found.answers[0].is_written)
                    is_held = found.worked and found.worked.answer and not found.direct
                    marks["book's answer held back"].append(bool(is_held))
    return {name: _percent(found) for name, found in marks.items()}


def _percent(marks):
    return round(100 * sum(marks) / len(marks), 1)


if __name__ == "__main__":
    pprint(measure_file(sys.argv[1]) if sys.argv[1:] else measure(held_out()) | measure_written())
