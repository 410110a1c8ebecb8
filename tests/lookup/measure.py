"""Scores Ask on labelled questions.

    python -m tests.lookup.measure [FILE]

FILE has one {"game", "question", "rules"} a line; no rules means that none covers it.
"""

import json
import sys
import tomllib
from pathlib import Path

import tutor
from tests.helpers import RULESETS
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.lookup.ask import reply
from tutor.lookup.training.corpus import read_labelled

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
    return {name: _percent(found) for name, found in marks.items()}


def measure_written():
    """How often a club's ruling is found, and how often one pushes the right rule from first."""
    found, displaced = [], []
    for game, club in tomllib.loads((HELD_OUT / "written.toml").read_text("utf-8")).items():
        house = HouseRules(game, rulings=tuple(WrittenRuling(k, v[0]) for k, v in club.items()))
        for key, (_, *questions) in club.items():
            for answer in (reply(question, house) for question in questions):
                found.append(answer.covered and answer.answers[0].rule == f"house.{key}")
        for case in held_out():
            if case["game"] == game and case["rules"]:
                first = reply(case["question"], house).answers[:1]
                displaced.append(any(answer.rule.startswith("house.") for answer in first))
    return {"written first": _percent(found), "book's rule displaced": _percent(displaced)}


def _percent(marks):
    return round(100 * sum(marks) / len(marks), 1)


if __name__ == "__main__":
    lines = Path(sys.argv[1]).read_text("utf-8").splitlines() if sys.argv[1:] else None
    print(measure(map(json.loads, lines)) if lines else measure(held_out()) | measure_written())
